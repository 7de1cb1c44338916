# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
cameo: {corner: [16, -2], size: 64}
pieces:
  off_leg: {pivot: [24, 48]}
  leg: {pivot: [72, 48]}
  body: {pivot: [48, 56]}
  warts: {parent: body, if_whole: warts}
  back_wound: {parent: body, if_broken: warts}
  throat: {parent: body, pivot: [48, 38]}
  off_arm: {parent: body, pivot: [29, 42]}
  arm: {parent: body, pivot: [67, 42]}
  head: {parent: body, pivot: [48, 32]}
  tongue_tip: {parent: head, if_whole: tongue}
  mouth_wound: {parent: head, if_broken: tongue}
  eyes_shut: {parent: head, hidden: true}
  dead_eyes: {parent: head, hidden: true}
  eye_wounds: {parent: head, if_broken: eyes}
  mouth_open: {parent: head, hidden: true}
clips:
  rest:
    50: {body: {scale: [101, 102]}, throat: {scale: [106, 110]}}
  sleep:
    0: {show: [eyes_shut], body: {scale: [104, 88]}}
    50: {show: [eyes_shut], body: {scale: [105, 91]}, throat: {scale: 112}}
  walk:
    40: {all: {move: [0, -14]}, body: {scale: [96, 106]}, leg: 25, off_leg: -25}
    80: {ease: in, body: {scale: [106, 90]}}
  windup:
    100: {body: {scale: [108, 86]}, throat: {scale: 120}, leg: -10, off_leg: 10}
  strike:
    33: {ease: in, show: [mouth_open], all: {move: [8, -4]}, body: {scale: [102, 112]}, arm: -30, off_arm: 30}
    62: {show: [eyes_shut], body: {scale: [105, 94]}, throat: {scale: 125}}
  windup-sweep: windup
  strike-sweep: strike
  windup-throw: windup
  strike-throw: strike
  flinch:
    21: {ease: out, show: [eyes_shut], body: {turn: -4, scale: [106, 90]}}
  windup-tongue:
    100: {body: {turn: -5, scale: [100, 106]}, throat: {scale: [135, 130]}}
  strike-tongue:
    33: {ease: in, show: [mouth_open], hide: [tongue_tip], body: 5}
    70: {show: [mouth_open], hide: [tongue_tip], body: 2}
  windup-stomp:
    100: {all: {move: [0, -12]}, body: {scale: [95, 110]}, arm: -60, off_arm: 60, leg: 25, off_leg: -25}
  strike-stomp:
    33: {ease: in, show: [eyes_shut], body: {scale: [120, 76]}, arm: -50, off_arm: 50, leg: {move: [8, 0]}, off_leg: {move: [-8, 0]}}
  windup-hop: windup
  strike-hop: strike-stomp
  windup-roll:
    100: {show: [eyes_shut], all: {turn: -18, move: [0, -8]}}
  strike-roll:
    33: {ease: in, show: [eyes_shut], all: {turn: 180, move: [0, -70]}}
    66: {show: [eyes_shut], all: {turn: 20, move: [0, -8]}}
  stagger:
    0: {show: [eyes_shut], body: {turn: -4, scale: [105, 88]}}
    50: {show: [eyes_shut], body: {turn: 4, scale: [105, 88]}}
  ridden:
    0: {body: {turn: -3, scale: [103, 95]}, arm: -40}
    50: {body: {turn: 3, scale: [103, 95]}, off_arm: 40}
  toppled:
    100: {ease: in, show: [eyes_shut], body: {turn: -5, scale: [108, 92]}, arm: -70, off_arm: 70, leg: -20, off_leg: 20}
  death:
    30: {ease: out, show: [mouth_open], all: {move: [0, -16]}, body: {scale: 114}, throat: {scale: 140}, arm: -90, off_arm: 90}
    100: {ease: in, drain: 50, show: [dead_eyes], body: {turn: 7, move: [0, 2], scale: [108, 94]}, arm: -80, off_arm: 80, leg: -20,
          off_leg: 20, throat: {scale: [100, 85]}}
