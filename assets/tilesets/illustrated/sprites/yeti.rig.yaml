# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
pieces:
  off_leg: {pivot: [23, 45]}
  leg: {pivot: [37, 45]}
  body: {pivot: [30, 47]}
  off_arm: {parent: body, pivot: [14, 25]}
  arm: {parent: body, pivot: [46, 22]}
  hand: {parent: arm, pivot: [55, 45], if_whole: long_arm}
  arm_wound: {parent: arm, if_broken: long_arm}
  head: {parent: body, pivot: [23, 24]}
  eyes_shut: {parent: head, hidden: true}
  head_wound: {parent: head, if_broken: head}
clips:
  windup-fling:
    35: {body: {turn: 12, move: [0, 5]}, arm: -25, hand: -30}
    100: {all: -5, body: -10, head: 8, arm: -175, hand: -35, off_arm: 40, leg: {turn: -15, move: [0, -4]}}
  strike-fling:
    33: {ease: in, all: 4, body: {turn: 14, move: [0, 3]}, head: -8, arm: -55, hand: 35, off_arm: 15}
    62: {body: 8, arm: -15}
  windup-throw: {100: {body: {move: [0, 9], scale: [108, 88]}, arm: -40, off_arm: 40, leg: -20, off_leg: 20}}
  strike-throw:
    17: {all: {move: [0, -18]}, arm: -140, off_arm: 140, leg: -35, off_leg: 35}
    33: {ease: in, show: [eyes_shut], all: {scale: [116, 80]}, arm: -60, off_arm: 60}
  death:
    17: {ease: out, show: [eyes_shut], body: {turn: -5, scale: [97, 107]}, head: -14, arm: -95, off_arm: 100}
    42: {show: [eyes_shut], all: 5, body: {turn: 5, move: [0, 7]}, head: {turn: 16, move: [0, 6]}, arm: 0, leg: -30, off_leg: 30}
    75: {ease: in, drain: 15, show: [eyes_shut], all: {turn: -92, move: [44, -34], scale: [90, 100]}, head: 12, arm: -70, off_arm: 10,
         leg: -45, ground_shadow: {move: [0, -8]}}
    87: {ease: out, drain: 30, show: [eyes_shut], all: {turn: -87, move: [44, -39], scale: [104, 98]}, head: -6, arm: -25, leg: -25,
         ground_shadow: {move: [0, -8]}}
    100: {ease: in, drain: 50, show: [eyes_shut], all: {turn: -90, move: [44, -37], scale: [99, 98]}, head: {turn: -22, move: [-3, 0]},
          arm: 28, off_arm: -8, leg: 8, ground_shadow: {move: [0, -8]}}
