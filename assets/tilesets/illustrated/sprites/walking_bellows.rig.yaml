# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [quadruped]
cameo: {corner: [42, 8], size: 56}
pieces:
  far_hind_leg: {pivot: [38, 43]}
  far_foreleg: {pivot: [66, 43]}
  hind_leg: {pivot: [29, 43]}
  foreleg: {pivot: [57, 43]}
  body: {pivot: [48, 44]}
  bag: {parent: body, pivot: [68, 42]}
  tear: {parent: bag, if_broken: bag}
  lid: {parent: body, pivot: [68, 29]}
  upper_handle: {parent: lid, if_whole: handles}
  lower_handle: {parent: body, if_whole: handles}
  splinters: {parent: body, if_broken: handles}
  head: {parent: body, pivot: [66, 36]}
  eyes_shut: {parent: head, hidden: true}
  nozzle: {parent: head, pivot: [79, 37], if_whole: nozzle}
  stub: {parent: head, if_broken: nozzle}
clips:
  rest:
    50: {lid: -5, bag: {scale: [100, 87]}, head: 2}
  # Empty, and then full.
  windup-breath:
    100: {show: [eyes_shut], lid: -22, bag: {scale: [100, 45]}, head: 4}
  strike-breath:
    33: {ease: out, all: {move: [-4, 0]}, lid: 12, bag: {scale: [100, 135]}, nozzle: {scale: [90, 140]}}
    80: {lid: 11, bag: {scale: [100, 130]}}
  windup-blow:
    100: {all: {turn: -4, move: [-3, -2]}, lid: 14, bag: {scale: [102, 140]}, head: -8, nozzle: {scale: 80}}
  strike-blow:
    25: {ease: in, all: {move: [-6, 0]}, lid: -24, bag: {scale: [100, 42]}, nozzle: {scale: [125, 130]}}
    70: {all: {move: [-4, 0]}, lid: -22, bag: {scale: [100, 46]}, nozzle: {scale: 115}}
  windup-stomp: windup-blow
  strike-stomp: strike-blow
  windup-sweep: windup-blow
  strike-sweep: strike-blow
  windup-throw: windup-blow
  strike-throw: strike-blow
  death:
    25: {ease: out, all: {turn: -10, move: [0, -8]}, lid: 18, bag: {scale: [104, 150]}, foreleg: -35, far_foreleg: -50}
    100: {ease: in, drain: 50, show: [eyes_shut], all: {move: [0, 5], scale: [100, 112]}, lid: -8, bag: {scale: [102, 80]}, head: 14,
          foreleg: -80, far_foreleg: -88, hind_leg: 78, far_hind_leg: 86, ground_shadow: {move: [0, -9]}}
