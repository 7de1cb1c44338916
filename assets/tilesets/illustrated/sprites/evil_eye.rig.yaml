# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [hurler, biped]
cameo: {corner: [21, -2], size: 54}
pieces:
  off_leg: {pivot: [38, 68]}
  off_splint: {parent: off_leg, if_broken: legs}
  leg: {pivot: [58, 68]}
  splint: {parent: leg, if_broken: legs}
  body: {pivot: [48, 70]}
  head: {parent: body, pivot: [48, 34]}
  pupil: {parent: head, pivot: [48, 21.5], if_whole: eye}
  brow: {parent: head, pivot: [48, 16], if_whole: eye}
  eyes_shut: {parent: head, hidden: true, if_whole: eye}
  mouth_open: {parent: head, hidden: true}
  black_eye: {parent: head, if_broken: eye}
  arm: {parent: body, pivot: [69, 35]}
  forearm: {parent: arm, pivot: [82, 51]}
  off_arm: {parent: body, pivot: [29, 35]}
  off_forearm: {parent: off_arm, pivot: [11, 41], if_whole: throwing_arm}
  boulder: {parent: off_forearm, pivot: [17, 15]}
  limp_arm: {parent: off_arm, pivot: [11, 41], if_broken: throwing_arm}
  carcass: {hidden: true, grounded: true, pivot: [48, 87]}
  dust: {hidden: true, grounded: true, pivot: [48, 90]}
clips:
  # It leans in, and the eye swells.
  windup-breath:
    100: {body: {move: [0, 3]}, head: {move: [0, 3], scale: 112}, pupil: {scale: 55}, brow: {move: [0, 1]}, arm: -20}
  strike-breath:
    25: {ease: in, body: {move: [0, 4]}, head: {move: [0, 5], scale: 130}, pupil: {scale: 175}, brow: {move: [0, -3]}, arm: -45}
    70: {body: {move: [0, 3]}, head: {move: [0, 4], scale: 124}, pupil: {scale: 155}, brow: {move: [0, -3]}, arm: -35}
