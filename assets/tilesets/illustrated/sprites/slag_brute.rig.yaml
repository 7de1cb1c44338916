# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
pieces:
  off_leg: {pivot: [24, 46]}
  leg: {pivot: [40, 46]}
  body: {pivot: [32, 48]}
  off_arm: {parent: body, pivot: [15, 26]}
  arm: {parent: body, pivot: [49, 24]}
  # Not named as a weapon, since it must not turn on the wrist as a club does.
  fist: {parent: arm, if_whole: fist}
  stump: {parent: arm, if_broken: fist}
  head: {parent: body, pivot: [24, 25]}
  crust: {parent: head, if_whole: crust}
  melt: {parent: head, if_broken: crust}
  eyes_shut: {parent: head, hidden: true, if_whole: crust}
  carcass: {hidden: true, grounded: true, pivot: [32, 59]}
clips:
  windup-sweep:
    100: {all: -4, body: {turn: -8, scale: [98, 104]}, head: 6, arm: -160, off_arm: 25}
  strike-sweep:
    33: {ease: in, body: {turn: 13, move: [0, 4], scale: [106, 91]}, head: -6, arm: -30, off_arm: 45}
    62: {body: {turn: 9, move: [0, 3]}, arm: -24, off_arm: 25}
  # It slumps, and cools where it lies.
  death:
    25: {ease: out, body: {scale: [96, 108]}, head: -14, arm: -90, off_arm: 90}
    68: {ease: in, drain: 30, show: [eyes_shut], body: {move: [0, 14], scale: [120, 50]}, arm: -50, off_arm: 50, leg: -60, off_leg: 60}
    72: {hide: [all], show: [carcass], carcass: {scale: [95, 110]}}
    100: {ease: out, drain: 35, hide: [all], show: [carcass]}
