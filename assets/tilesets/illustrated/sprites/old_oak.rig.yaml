# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
cameo: {corner: [24, 22], size: 80}
pieces:
  off_leg: {pivot: [50, 104]}
  leg: {pivot: [78, 104]}
  body: {pivot: [64, 112]}
  off_arm: {parent: body, pivot: [42, 64], if_whole: boughs}
  arm: {parent: body, pivot: [86, 64], if_whole: boughs}
  stumps: {parent: body, if_broken: boughs}
  eyes: {parent: body}
  eyes_shut: {parent: body, hidden: true}
  root_wounds: {parent: body, if_broken: roots}
  bare_crown: {parent: body, if_broken: crown}
  head: {parent: body, pivot: [64, 40], if_whole: crown}
clips:
  windup-sweep:
    100: {body: -9, head: -5, arm: -48, off_arm: -20}
  strike-sweep:
    33: {ease: in, body: 12, head: 9, arm: {turn: 75, scale: 125}, off_arm: 25}
    62: {body: 7, head: -4, arm: 60}
  windup-root:
    100: {body: {turn: -5, move: [0, -3]}, leg: -42, arm: -20, off_arm: 20}
  strike-root:
    33: {ease: in, body: {turn: 5, move: [0, 3]}, head: {move: [0, 3]}, leg: {turn: 4, scale: [150, 100]}, arm: 30, off_arm: -30}
  windup-throw:
    100: {body: -10, head: {turn: -9, scale: 110}, arm: -30, off_arm: -10}
  strike-throw:
    25: {ease: in, body: 11, head: {turn: 14, scale: [112, 92]}, arm: 25}
    55: {body: -4, head: -9}
    78: {body: 2, head: 5}
  windup-stomp:
    100: {body: {scale: [97, 107]}, leg: -25, off_leg: 25}
  windup-swat:
    100: {off_arm: -35, arm: 35}
  strike-swat:
    33: {ease: in, show: [eyes_shut], head: {scale: [92, 104]}, off_arm: 70, arm: -70}
  ridden:
    0: {body: -3, head: -4, off_arm: 35}
    50: {body: 3, head: 4, arm: -35}
  windup-fall:
    100: {all: -12, head: -8, arm: -35, off_arm: 35, leg: -25}
  strike-fall:
    33: {ease: in, show: [eyes_shut], all: {turn: -82, move: [44, -24], scale: [84, 100]}, head: -16}
    100: {show: [eyes_shut], all: {turn: -76, move: [43, -25], scale: [92, 97]}, head: 12, arm: -20, off_arm: -18, leg: -28}
  toppled:
    29: {all: -12, arm: -100, off_arm: 110, leg: {turn: -35, move: [2, -8]}}
    75: {ease: in, show: [eyes_shut], all: {turn: -82, move: [44, -33], scale: [99, 100]}, head: -16, arm: -50, off_arm: -10, leg: -45,
         ground_shadow: {move: [0, -8]}}
    100: {ease: out, show: [eyes_shut], all: {turn: -76, move: [43, -34], scale: [109, 97]}, head: 12, arm: -20, off_arm: -18, leg: -28,
          off_leg: -10, ground_shadow: {move: [0, -8]}}
  death:
    17: {ease: out, show: [eyes_shut], body: {turn: -5, scale: [97, 107]}, head: -14, arm: -95, off_arm: 100}
    42: {show: [eyes_shut], all: 5, body: {turn: 5, move: [0, 7]}, head: {turn: 16, move: [0, 6]}, arm: 0, leg: -30, off_leg: 30}
    75: {ease: in, drain: 15, show: [eyes_shut], all: {turn: -92, move: [44, -39], scale: [96, 100]}, head: 12, arm: -70, off_arm: 10,
         leg: -45, ground_shadow: {move: [0, -10]}}
    87: {ease: out, drain: 30, show: [eyes_shut], all: {turn: -87, move: [44, -44], scale: [111, 98]}, head: -6, arm: -25, leg: -25,
         ground_shadow: {move: [0, -10]}}
    100: {ease: in, drain: 50, show: [eyes_shut], all: {turn: -90, move: [44, -42], scale: [106, 98]}, head: {turn: -22, move: [-3, 0]},
          arm: 28, off_arm: -8, leg: 8, ground_shadow: {move: [0, -10]}}
