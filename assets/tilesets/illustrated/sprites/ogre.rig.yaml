# yaml-language-server: $schema=../../../schemas/rig.json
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
  goblin: {parent: off_arm, hidden: true, pivot: [8, 46]}
  arm: {parent: body, pivot: [48, 21]}
  weapon: {parent: arm, pivot: [54.5, 38], if_whole: club}
  stump: {parent: arm, if_broken: club}
  fist: {parent: arm}
  carcass: {hidden: true, grounded: true, pivot: [32, 58]}
  dust: {hidden: true, grounded: true, pivot: [32, 60]}
clips:
  # It fills its chest, and roars with its arms flung wide.
  windup-bellow:
    100: {show: [eyes_shut], body: {move: [0, -2], scale: [112, 108]}, head: {move: [0, -2], scale: [98, 86]}, arm: 22, weapon: 20,
          off_arm: -32, leg: {move: [3, 0]}, off_leg: {move: [-3, 0]}}
  strike-bellow:
    25: {ease: in, show: [mouth_open], body: {move: [0, 4], scale: [102, 94]}, head: {move: [0, 7], scale: 142}, arm: -72,
         weapon: 70, off_arm: 80, leg: {move: [4, 0]}, off_leg: {move: [-4, 0]}}
    50: {show: [mouth_open], body: {move: [0, 4], scale: [100, 94]}, head: {turn: -6, move: [0, 7], scale: 136}, arm: -66,
         weapon: 66, off_arm: 72}
    75: {show: [mouth_open], body: {move: [0, 3]}, head: {turn: 6, move: [0, 6], scale: 128}, arm: -55, weapon: 55, off_arm: 60}
  # It dangles the goblin by the ankle, and slings it underarm.
  windup-toss:
    35: {show: [goblin], body: {turn: -12, move: [0, 6]}, head: -10, off_arm: 8}
    100: {show: [goblin], all: 3, body: 6, head: -14, off_arm: 85, goblin: -80, arm: -20, off_leg: {turn: 14, move: [0, -3]}}
  strike-toss:
    17: {ease: in, show: [goblin, mouth_open], body: {turn: -6, move: [0, 5]}, off_arm: 0, goblin: 35}
    33: {ease: none, show: [mouth_open], all: -4, body: {turn: -8, move: [0, -2]}, head: 10, off_arm: -105, arm: -45}
    62: {all: -2, body: -5, off_arm: -125, arm: -30}
  windup-smash:
    100: {show: [mouth_open], body: {move: [0, -3], scale: [97, 106]}, head: {move: [0, 2]}, arm: -150, weapon: 95, off_arm: 60}
  strike-smash:
    33: {ease: in, show: [mouth_open], body: {turn: 7, move: [0, 7], scale: [107, 89]}, head: {move: [0, 5]}, arm: 22, weapon: 150,
         off_arm: 35}
    62: {body: {turn: 5, move: [0, 5]}, head: {move: [0, 3]}, arm: 20, weapon: 148, off_arm: 20}
  death:
    17: {ease: out, show: [eyes_shut, mouth_open], body: {turn: -5, scale: [97, 107]}, head: -14, arm: -95, weapon: 100,
         off_arm: 100}
    42: {show: [eyes_shut, mouth_open], all: 5, body: {turn: 5, move: [0, 7]}, head: {turn: 16, move: [0, 6]}, weapon: 80,
         leg: -30, off_leg: 30}
    75: {ease: in, show: [eyes_shut, mouth_open], all: {turn: -88, move: [44, -22], scale: [76, 100]}, head: 12, arm: -70,
         weapon: {turn: 120, fade: 100}, off_arm: 10, leg: -45}
    79: {drain: 20, hide: [all], show: [carcass, dust], carcass: {scale: [108, 115]}, weapon: {fade: 100}}
    100: {ease: out, drain: 45, hide: [all], show: [carcass, dust], carcass: {move: [0, -8], scale: [104, 122]},
          dust: {scale: 135, fade: 100}}
