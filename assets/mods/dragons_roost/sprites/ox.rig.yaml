# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [quadruped] # which is all the animation that it needs
pieces:
  far_foreleg: {pivot: [43, 43]}
  far_hind_leg: {pivot: [19, 43]}
  hind_leg: {pivot: [13, 41]}
  foreleg: {pivot: [35, 42]}
  body: {pivot: [28, 40]}
  tail: {parent: body, pivot: [8, 27]}
  bell: {parent: body, pivot: [46, 42]}
  head: {parent: body, pivot: [44, 30]}
  eyes_shut: {parent: head, hidden: true}
