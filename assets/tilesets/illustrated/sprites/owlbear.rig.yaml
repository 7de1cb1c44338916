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
