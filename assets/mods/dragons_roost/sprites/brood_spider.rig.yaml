# yaml-language-server: $schema=../../../schemas/rig.json
faces: west
borrows: [quadruped]
pieces:
  far_foreleg: {pivot: [23, 38]}
  far_hind_leg: {pivot: [30, 42]}
  hind_leg: {pivot: [31, 41]}
  foreleg: {pivot: [26, 44]}
  body: {pivot: [26, 42]}
  sac: {parent: body, pivot: [33, 37], if_whole: sac}
  burst_sac: {parent: body, if_broken: sac}
  head: {parent: body, pivot: [21, 41]}
clips:
  sleep:
    0: {all: {scale: [104, 80]}, head: 8}
    50: {all: {scale: [104, 83]}, head: 6}
  toppled:
    100: {ease: in, all: {scale: [110, 70]}, head: 14}
  death:
    30: {ease: out, all: {turn: -12, move: [0, -10]}, foreleg: -30, far_foreleg: -20}
    100: {ease: in, drain: 50, all: {scale: [108, 62]}, head: 16, foreleg: 24, hind_leg: -12}
