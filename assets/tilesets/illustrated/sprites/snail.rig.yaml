# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  body: {pivot: [30, 60]}
  soft_back: {parent: body, if_broken: shell}
  head: {parent: body, pivot: [49, 52]}
  stalks: {parent: head, pivot: [51, 28], if_whole: stalks}
  eyes_shut: {parent: stalks, hidden: true}
  dead_eyes: {parent: stalks, hidden: true}
  stumps: {parent: head, if_broken: stalks}
  shell: {parent: body, pivot: [23, 32], if_whole: shell}
clips:
  rest:
    50: {head: 3, stalks: -7, shell: {move: [0, -1]}}
  sleep:
    0: {head: {turn: 10, scale: [95, 65]}, stalks: {scale: [80, 25]}, shell: {move: [3, 4]}}
    50: {head: {turn: 10, scale: [95, 70]}, stalks: {scale: [80, 30]}, shell: {move: [3, 3]}}
  walk:
    50: {body: {scale: [110, 96]}, head: 8, stalks: -14, shell: -6}
  windup:
    100: {head: {turn: -16, scale: [100, 116]}, stalks: -18, shell: -8}
  strike:
    33: {ease: in, all: {move: [8, 0]}, head: {turn: 38, scale: [100, 120]}, stalks: -35, shell: 10}
  windup-stomp:
    100: {head: {scale: [95, 70]}, stalks: {scale: [90, 40]}, shell: {turn: -60, move: [4, -5]}}
  strike-stomp:
    33: {ease: in, head: {scale: [95, 65]}, stalks: {scale: [90, 30]}, shell: {turn: 200, scale: 112}}
    100: {ease: out, shell: 360}
  stagger:
    0: {head: 16, stalks: 38, shell: -5}
    50: {head: 10, stalks: -20, shell: 5}
  ridden:
    0: {head: -14, stalks: -40}
    50: {head: -8, stalks: -25, shell: 6}
  toppled:
    100: {ease: in, head: {turn: 8, scale: [100, 96]}, stalks: 24, shell: {turn: -28, move: [2, -5]}, show: [eyes_shut]}
  death:
    30: {ease: out, head: {turn: -14, scale: [95, 125]}, stalks: -25}
    100: {ease: in, drain: 50, head: {turn: 6, scale: [100, 94]}, stalks: {turn: 38, scale: 90},
          shell: {turn: -50, move: [3, -5], scale: 104}, show: [dead_eyes]}
