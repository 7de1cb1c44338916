# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [quadruped]
cameo: {corner: [52, -4], size: 48}
pieces:
  far_hind_leg: {pivot: [30, 38]}
  far_foreleg: {pivot: [57, 38]}
  hind_leg: {pivot: [17, 36]}
  foreleg: {pivot: [69, 34]}
  claws: {parent: foreleg, if_whole: forepaws}
  paw_wound: {parent: foreleg, if_broken: forepaws}
  body: {pivot: [40, 36]}
  tail: {parent: body, pivot: [10, 25]}
  head: {parent: body, pivot: [67, 21]}
  jaw: {parent: head, pivot: [75, 25]}
  eyes_shut: {parent: head, hidden: true}
  head_wound: {parent: head, if_broken: head}
clips:
  sleep:
    0: {show: [eyes_shut], all: {move: [0, 15]}, head: 7, jaw: -20, foreleg: -60, far_foreleg: -70, hind_leg: -72, far_hind_leg: -76}
    50: {show: [eyes_shut], all: {move: [0, 15]}, body: {scale: [100, 104]}, head: 5, jaw: -20, foreleg: -60, far_foreleg: -70,
         hind_leg: -72, far_hind_leg: -76}
  windup-sweep:
    100: {all: {turn: -9, move: [-4, -6]}, head: -10, jaw: 14, foreleg: {turn: -92, move: [5, 3]}, hind_leg: 9, far_foreleg: {turn: 5, move: [0, 7]}}
  strike-sweep:
    33: {ease: in, all: {turn: 2, move: [9, 0]}, head: 8, jaw: 30, foreleg: -15, hind_leg: 18, far_hind_leg: 16}
    60: {all: {move: [5, 0]}, foreleg: 20}
  windup-pound:
    100: {all: {turn: -34, move: [-14, -24]}, head: 14, jaw: 32, foreleg: -55, far_foreleg: -75, hind_leg: 34, far_hind_leg: 34}
  strike-pound:
    33: {ease: in, all: {move: [10, 0], scale: [105, 92]}, head: 12, foreleg: -35, far_foreleg: -40}
  death:
    25: {ease: out, show: [eyes_shut], all: {turn: -15, move: [-7, -10]}, head: -20, jaw: 32, tail: 40, foreleg: -35, far_foreleg: -55,
         hind_leg: 15, far_hind_leg: 15}
    54: {ease: in, show: [eyes_shut], all: {turn: 8, move: [0, 6]}, head: -8, jaw: 20, tail: 45, foreleg: 60, far_foreleg: 70}
    79: {ease: in, drain: 20, show: [eyes_shut], all: {move: [0, 8], scale: [104, 95]}, head: 2, tail: 60, foreleg: 80, far_foreleg: 86,
         hind_leg: 80, far_hind_leg: 88, ground_shadow: {move: [0, -7]}}
    100: {ease: out, drain: 50, show: [eyes_shut], all: {move: [0, 8], scale: [102, 101]}, head: {turn: 6, move: [0, 6]}, jaw: 14,
          tail: -10, foreleg: 78, far_foreleg: 86, hind_leg: 76, far_hind_leg: 84, ground_shadow: {move: [0, -7]}}
