# yaml-language-server: $schema=../../../schemas/rig.json
faces: west
borrows: [quadruped]
pivot: [80, 108]
cameo: {corner: [-6, 24], size: 84}
pieces:
  wake: {grounded: true}
  foam: {grounded: true}
  body: {pivot: [76, 104]}
  tail: {parent: body, pivot: [114, 92]}
  flukes: {parent: tail, pivot: [135, 55], if_whole: flukes}
  fluke_stump: {parent: tail, if_broken: flukes}
  spout: {parent: body, pivot: [80, 44], if_whole: blowhole}
  blowhole_wound: {parent: body, if_broken: blowhole}
  eyes_shut: {parent: body, hidden: true}
  brow_wound: {parent: body, if_broken: brow}
  horn: {parent: body, if_whole: horn}
  horn_stump: {parent: body, if_broken: horn}
  foreleg: {parent: body, pivot: [68, 92]}
clips:
  rest: {50: {body: {turn: -1, move: [0, -1]}, tail: -5, flukes: -8, spout: {scale: [110, 120]}, foreleg: 8}}
  walk:
    30: {body: 3, tail: -14, flukes: -16, foreleg: 25}
    70: {body: -2, tail: 8, flukes: 14, foreleg: -15}
  # It sounds, and is only a shadow until it breaches.
  windup-throw:
    45: {hide: [spout], body: {turn: 24, move: [0, -3]}, tail: 15, flukes: 20}
    100: {hide: [spout], body: {turn: 8, move: [0, 4], scale: [92, 52], fade: 45}, tail: 10}
  strike-throw:
    20: {ease: out, body: {turn: -42, move: [0, -32]}, tail: -45, flukes: -25, foreleg: -50}
    33: {ease: in, body: {turn: 3, scale: [108, 88]}, tail: 15, flukes: 25, foam: {scale: 108}}
  windup-spout: {100: {show: [eyes_shut], body: {scale: [103, 110]}, spout: {scale: 30}}}
  strike-spout:
    33: {ease: out, body: {scale: [103, 93]}, spout: {scale: [170, 210]}}
  windup-stomp: {100: {body: {turn: -20, move: [0, -9]}, tail: -15, foreleg: -60}}
  strike-stomp:
    33: {ease: in, body: {turn: 3, scale: [107, 90]}, tail: 15, foreleg: 30, foam: {scale: 112}}
  windup-swat: windup-spout
  strike-swat: strike-spout
  windup-shot: {100: {body: {turn: 14, move: [-8, 0]}, tail: 12, flukes: 18}}
  strike-shot:
    33: {ease: in, body: {turn: 34, move: [14, -6]}, tail: -35, flukes: -20, foreleg: 40}
  windup-sweep: {100: {body: 7, tail: 28, flukes: 30}}
  strike-sweep:
    33: {ease: in, body: -4, tail: -62, flukes: -35}
  toppled:
    100: {ease: in, show: [eyes_shut], hide: [spout], body: {turn: -7, scale: [100, 116]}, tail: 16, flukes: -10, foreleg: 100}
  death:
    35: {ease: out, show: [eyes_shut], body: {turn: -35, move: [0, -18]}, tail: -30, spout: {scale: 180}, foreleg: -50}
    70: {ease: in, drain: 20, show: [eyes_shut], hide: [spout], body: {turn: 5, scale: [106, 78]}, tail: 10, flukes: 25}
    100: {drain: 50, show: [eyes_shut], hide: [spout], body: {turn: 8, move: [0, 4], scale: [100, 55], fade: 40}, tail: -45}
