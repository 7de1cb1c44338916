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
  pupil: {parent: head, pivot: [48, 21.5]}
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
