# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
cameo: {corner: [18, -4], size: 60}
pieces:
  off_leg: {pivot: [33, 72]}
  leg: {pivot: [63, 72]}
  off_foot: {parent: off_leg, if_whole: legs}
  foot: {parent: leg, if_whole: legs}
  off_leg_wound: {parent: off_leg, if_broken: legs}
  leg_wound: {parent: leg, if_broken: legs}
  body: {pivot: [48, 74]}
  off_arm: {parent: body, pivot: [25, 38]}
  off_claws: {parent: off_arm, if_whole: claws}
  off_paw_wound: {parent: off_arm, if_broken: claws}
  arm: {parent: body, pivot: [71, 38]}
  claws: {parent: arm, if_whole: claws}
  paw_wound: {parent: arm, if_broken: claws}
  head: {parent: body, pivot: [48, 34]}
  tufts: {parent: head, pivot: [48, 14], if_whole: ear_tufts}
  ear_wounds: {parent: head, if_broken: ear_tufts}
  eyes_shut: {parent: head, hidden: true}
  mouth_open: {parent: head, hidden: true}
  beak: {parent: head}
clips:
  # It cocks its head to listen.
  rest:
    30: {body: {scale: [101, 102]}, head: 14, tufts: {scale: [100, 115]}}
    70: {head: -10, arm: -3, off_arm: 3}
  windup-pounce:
    100: {body: {move: [0, 8], scale: [108, 88]}, head: {turn: 22, move: [0, 5]}, arm: -70, off_arm: 70}
  strike-pounce:
    17: {show: [mouth_open], all: {move: [0, -18]}, arm: -135, off_arm: 135, leg: -20, off_leg: 20}
    33: {ease: in, show: [mouth_open], body: {move: [0, 7], scale: [110, 88]}, arm: 15, off_arm: -15}
  windup-maul:
    100: {body: {scale: [98, 106]}, head: -18, arm: -155, off_arm: 155}
  strike-maul:
    33: {ease: in, show: [mouth_open], body: {move: [0, 7], scale: [108, 88]}, head: {move: [0, 6]}, arm: 28, off_arm: -28}
  windup-shot: windup-maul
  strike-shot: strike-maul
  windup-fall:
    100: {show: [mouth_open], all: 12, arm: -100, off_arm: 110, off_leg: 30}
  strike-fall:
    33: {ease: in, show: [eyes_shut], all: {turn: -76, move: [43, -25], scale: [88, 97]}, arm: -40, leg: -35}
    100: {show: [eyes_shut], all: {turn: -76, move: [43, -25], scale: [92, 97]}, head: 12, arm: -20, off_arm: -18, leg: -28}
  death:
    17: {ease: out, show: [eyes_shut, mouth_open], body: {turn: -5, scale: [97, 107]}, head: -14, arm: -95, off_arm: 100}
    42: {show: [eyes_shut, mouth_open], all: 5, body: {turn: 5, move: [0, 7]}, head: {turn: 16, move: [0, 6]}, arm: 0, leg: -30,
         off_leg: 30}
    75: {ease: in, drain: 15, show: [eyes_shut, mouth_open], all: {turn: -92, move: [44, -34], scale: [90, 100]}, head: 12, arm: -70,
         off_arm: 10, leg: -45, ground_shadow: {move: [0, -8]}}
    87: {ease: out, drain: 30, show: [eyes_shut, mouth_open], all: {turn: -87, move: [44, -39], scale: [104, 98]}, head: -6, arm: -25,
         leg: -25, ground_shadow: {move: [0, -8]}}
    100: {ease: in, drain: 50, show: [eyes_shut, mouth_open], all: {turn: -90, move: [44, -37], scale: [99, 98]},
          head: {turn: -22, move: [-3, 0]}, arm: 28, off_arm: -8, leg: 8, ground_shadow: {move: [0, -8]}}
