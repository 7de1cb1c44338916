# yaml-language-server: $schema=../../../schemas/rig.json
faces: west
borrows: [quadruped]
cameo: {corner: [-6, 4], size: 58}
pieces:
  far_foreleg: {pivot: [32, 41]}
  far_hind_leg: {pivot: [69, 41]}
  hind_leg: {pivot: [80, 41]}
  hind_shin: {parent: hind_leg, if_whole: hind_leg}
  hind_wound: {parent: hind_leg, if_broken: hind_leg}
  foreleg: {pivot: [44, 41]}
  body: {pivot: [55, 40]}
  tail: {parent: body, pivot: [86, 29]}
  mane: {parent: body, pivot: [46, 22], if_whole: bristles}
  back_wound: {parent: body, if_broken: bristles}
  head: {parent: body, pivot: [33, 33]}
  jaw: {parent: head, pivot: [28, 45]}
  eyes_shut: {parent: head, hidden: true}
  tusk: {parent: head, if_whole: tusks}
  tusk_stump: {parent: head, if_broken: tusks}
clips:
  windup-sweep:
    100: {all: {move: [-6, 0]}, body: 4, head: 20, mane: {scale: [100, 125]}, tail: 30, foreleg: -16, far_foreleg: -20}
  strike-sweep:
    33: {ease: in, all: {turn: -6, move: [12, -4]}, head: -32, jaw: 16, hind_leg: 24, far_hind_leg: 20}
    58: {all: {turn: -3, move: [7, -2]}, head: -22, hind_leg: 14}
  windup-kick:
    100: {all: {turn: 5, move: [3, -1]}, tail: 60, hind_leg: {turn: -42, move: [0, -4]}}
  strike-kick:
    33: {ease: in, all: {turn: 14, move: [2, -9]}, tail: 90, foreleg: -14, far_foreleg: -18, hind_leg: 76, far_hind_leg: 58}
    58: {all: {turn: 8, move: [1, -5]}, hind_leg: 48, far_hind_leg: 30}
  windup-throw: windup-sweep
  strike-throw: strike-sweep
  death:
    25: {ease: out, show: [eyes_shut], all: {turn: -15, move: [-7, -10]}, head: -20, jaw: 32, tail: 40, foreleg: -35, far_foreleg: -55,
         hind_leg: 15, far_hind_leg: 15}
    54: {ease: in, show: [eyes_shut], all: {turn: 8, move: [0, 6]}, head: -8, jaw: 20, tail: 45, foreleg: 60, far_foreleg: 70}
    79: {ease: in, drain: 20, show: [eyes_shut], all: {move: [0, 8], scale: [104, 95]}, head: 2, tail: 60, foreleg: 80, far_foreleg: 86,
         hind_leg: 80, far_hind_leg: 88, ground_shadow: {move: [0, -7]}}
    100: {ease: out, drain: 50, show: [eyes_shut], all: {move: [0, 8], scale: [102, 101]}, head: {turn: 6, move: [0, 6]}, jaw: 14,
          tail: -10, foreleg: 78, far_foreleg: 86, hind_leg: 76, far_hind_leg: 84, ground_shadow: {move: [0, -7]}}
