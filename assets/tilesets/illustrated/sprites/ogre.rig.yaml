borrows: [biped]
pieces:
  off_leg: {pivot: [23, 45]}
  leg: {pivot: [41, 45]}
  body: {pivot: [32, 47]}
  head: {parent: body, pivot: [32, 22]}
  mouth_open: {parent: head, hidden: true}
  eyes_shut: {parent: head, hidden: true}
  lump: {parent: head, if_broken: head}
  off_arm: {parent: body, pivot: [16, 21]}
  missile: {parent: off_arm, hidden: true}
  arm: {parent: body, pivot: [48, 21]}
  weapon: {parent: arm, pivot: [54.5, 38], if_whole: club}
  stump: {parent: arm, if_broken: club}
  fist: {parent: arm}
  carcass: {hidden: true, grounded: true, pivot: [32, 58]}
  dust: {hidden: true, grounded: true, pivot: [32, 60]}
clips:
  death:
    17: {ease: out, show: [eyes_shut, mouth_open], body: {turn: -5, scale: [97, 107]}, head: -14, arm: -95, weapon: 100,
         off_arm: 100}
    42: {show: [eyes_shut, mouth_open], all: 5, body: {turn: 5, move: [0, 7]}, head: {turn: 16, move: [0, 6]}, weapon: 80,
         leg: -30, off_leg: 30}
    75: {ease: in, show: [eyes_shut, mouth_open], all: {turn: -88, move: [44, -22], scale: [76, 100]}, head: 12, arm: -70,
         weapon: {turn: 120, fade: 100}, off_arm: 10, leg: -45}
    79: {drain: 20, hide: [all], show: [carcass, dust], carcass: {scale: [106, 86]}, weapon: {fade: 100}}
    100: {ease: out, drain: 45, hide: [all], show: [carcass, dust], dust: {scale: 135, fade: 100}}
