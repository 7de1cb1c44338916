# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
cameo: {corner: [18, -2], size: 60}
pieces:
  off_leg: {pivot: [38, 70]}
  leg: {pivot: [58, 70]}
  body: {pivot: [48, 72]}
  off_arm: {parent: body, pivot: [23, 32], if_whole: west_arm}
  arm: {parent: body, pivot: [73, 32], if_whole: east_arm}
  off_stump: {parent: body, if_broken: west_arm}
  stump: {parent: body, if_broken: east_arm}
  head: {parent: body, pivot: [48, 30]}
  eyes_shut: {parent: head, hidden: true}
clips:
  windup-stomp: {100: {all: 4, body: {turn: 7, scale: [98, 104]}, off_arm: 150, arm: -15}}
  strike-stomp:
    33: {ease: in, body: {turn: -10, move: [0, 6], scale: [106, 92]}, off_arm: 22, arm: -30}
  windup-throw: {100: {all: -4, body: -8, head: 6, arm: -160, off_arm: 20}}
  strike-throw:
    33: {ease: in, body: {turn: 11, move: [0, 3]}, arm: -50, off_arm: 30}
  death:
    17: {ease: out, show: [eyes_shut], body: {turn: -5, scale: [97, 107]}, head: -14, arm: -95, off_arm: 100}
    42: {show: [eyes_shut], all: 5, body: {turn: 5, move: [0, 7]}, head: {turn: 16, move: [0, 6]}, arm: 0, leg: -30, off_leg: 30}
    75: {ease: in, drain: 15, show: [eyes_shut], all: {turn: -92, move: [44, -34], scale: [90, 100]}, head: 12, arm: -70, off_arm: 10,
         leg: -45, ground_shadow: {move: [0, -8]}}
    87: {ease: out, drain: 30, show: [eyes_shut], all: {turn: -87, move: [44, -39], scale: [104, 98]}, head: -6, arm: -25, leg: -25,
         ground_shadow: {move: [0, -8]}}
    100: {ease: in, drain: 50, show: [eyes_shut], all: {turn: -90, move: [44, -37], scale: [99, 98]}, head: {turn: -22, move: [-3, 0]},
          arm: 28, off_arm: -8, leg: 8, ground_shadow: {move: [0, -8]}}
