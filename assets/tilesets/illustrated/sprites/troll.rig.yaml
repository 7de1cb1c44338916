# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
pieces:
  off_leg: {pivot: [27, 42]}
  leg: {pivot: [37, 42]}
  body: {pivot: [32, 43]}
  belly: {parent: body, pivot: [32, 36]}
  moss: {parent: body, pivot: [32, 14]}
  toadstool: {parent: moss, pivot: [46, 8], if_whole: mossy_head}
  head: {parent: body, pivot: [32, 20]}
  eyes_shut: {parent: head, hidden: true}
  cheeks: {parent: head, hidden: true}
  mouth_open: {parent: head, hidden: true}
  scalp: {parent: head, if_broken: mossy_head}
  eyes_dead: {parent: head, hidden: true}
  off_arm: {parent: body, pivot: [15, 18]}
  off_forearm: {parent: off_arm, pivot: [7, 33]}
  off_claws: {parent: off_forearm, if_whole: arms}
  off_bandage: {parent: off_forearm, if_broken: arms}
  arm: {parent: body, pivot: [49, 18]}
  forearm: {parent: arm, pivot: [57, 33]}
  claws: {parent: forearm, if_whole: arms}
  bandage: {parent: forearm, if_broken: arms}
  carcass: {hidden: true, grounded: true, pivot: [32, 58]}
  dust: {hidden: true, grounded: true, pivot: [32, 60]}
clips:
  # It looks both ways.
  rest:
    25: {body: {scale: [101, 102]}, head: {turn: -7, move: [-2, 0]}, toadstool: 10, forearm: 4}
    75: {body: {scale: [101, 102]}, belly: {scale: 106}, head: {turn: 7, move: [2, 0]}, toadstool: -10, off_forearm: -4}
  sleep:
    0: {show: [eyes_shut], body: {move: [0, 17]}, head: {turn: 14, move: [0, 8]}, arm: {turn: 8, move: [0, 4]}, forearm: 58,
        off_arm: {turn: -8, move: [0, 4]}, off_forearm: -55, leg: {turn: -65, move: [0, 14]}, off_leg: {turn: 65, move: [0, 14]}}
    50: {show: [eyes_shut], body: {move: [0, 17], scale: [103, 104]}, head: {turn: 11, move: [0, 8]}, toadstool: 12,
         arm: {turn: 8, move: [0, 5]}, forearm: 56, off_arm: {turn: -8, move: [0, 5]}, off_forearm: -53,
         leg: {turn: -65, move: [0, 14]}, off_leg: {turn: 65, move: [0, 14]}}
  walk:
    25: {body: {turn: -6, move: [0, -1]}, head: 7, toadstool: 15, leg: {turn: -14, move: [0, -7]}, arm: -8, forearm: 25,
         off_arm: 14}
    50: {ease: in, body: {move: [0, 3]}, forearm: 12, off_forearm: -12}
    75: {body: {turn: 6, move: [0, -1]}, head: -7, toadstool: -15, off_leg: {turn: 14, move: [0, -7]}, arm: -14, off_arm: 8,
         off_forearm: -25}
  windup-sweep:
    100: {show: [mouth_open], body: {move: [0, 2]}, head: {move: [0, 3]}, arm: -75, forearm: -62, off_arm: 75, off_forearm: 62}
  strike-sweep:
    33: {ease: in, show: [mouth_open], body: {move: [0, 6], scale: [104, 94]}, head: {move: [0, 4]}, arm: 48, forearm: 22,
         off_arm: -48, off_forearm: -22}
    62: {body: {move: [0, 4]}, arm: 42, forearm: 30, off_arm: -42, off_forearm: -30}
  windup-grab:
    100: {all: -4, body: -12, head: {turn: 18, move: [3, 0]}, arm: -110, forearm: 75, off_arm: 5, off_forearm: -60,
          leg: {turn: -12, move: [2, 0]}}
  strike-grab:
    33: {ease: in, show: [mouth_open], all: {turn: 4, move: [6, 0]}, body: 16, head: -10, arm: -72,
         forearm: {turn: -28, scale: [115, 135]}, off_arm: 25, off_leg: 20}
    67: {body: -8, arm: -25, forearm: 125}
  windup-breath:
    100: {show: [eyes_shut, cheeks], body: {move: [0, -2], scale: 104}, belly: {move: [0, 4], scale: [165, 145]},
          head: {move: [0, -5]}, toadstool: 20, arm: -25, forearm: 75, off_arm: 25, off_forearm: -75}
  strike-breath:
    25: {ease: in, show: [mouth_open], body: {move: [0, 3], scale: [100, 95]}, belly: {scale: 85},
         head: {move: [0, 6], scale: 130}, toadstool: -25, arm: -40, off_arm: 40}
    70: {show: [mouth_open, eyes_shut], body: {move: [0, 3]}, belly: {scale: 80}, head: {move: [0, 7], scale: 122}, arm: -30,
         forearm: 20, off_arm: 30, off_forearm: -20}
  # It doubles up, clutching its belly, and heaves twice.
  windup-retch:
    100: {show: [eyes_shut, cheeks], body: {turn: 8, move: [0, 12], scale: [104, 84]}, belly: {scale: 80},
          head: {turn: 14, move: [2, 12], scale: 112}, toadstool: 35, arm: 14, forearm: 95, off_arm: -14, off_forearm: -95,
          leg: {turn: -18, move: [3, 3]}, off_leg: {turn: 18, move: [-3, 3]}}
  strike-retch:
    25: {ease: in, show: [mouth_open], body: {turn: 14, move: [4, 8], scale: [98, 96]}, head: {turn: -10, move: [6, 16], scale: 140},
         toadstool: -35, arm: -20, forearm: 30, off_arm: 10, off_forearm: -80}
    50: {show: [eyes_shut, cheeks], body: {turn: 6, move: [0, 11], scale: [104, 86]}, head: {move: [2, 10], scale: 110}, forearm: 80,
         off_forearm: -90}
    71: {ease: in, show: [mouth_open, eyes_shut], body: {turn: 12, move: [3, 9]}, head: {turn: -6, move: [5, 15], scale: 128},
         forearm: 40, off_forearm: -80}
  # It leaps to bite.
  windup-throw:
    100: {show: [mouth_open], body: {move: [0, 19], scale: [108, 88]}, head: {move: [0, 8], scale: 118}, arm: -70, forearm: 85,
          off_arm: 70, off_forearm: -85, leg: {turn: -35, move: [6, 8], scale: [100, 75]},
          off_leg: {turn: 35, move: [-6, 8], scale: [100, 75]}}
  strike-throw:
    17: {ease: out, show: [mouth_open], all: {move: [0, -26], scale: [92, 110]}, head: {scale: 130}, arm: -110, off_arm: 110,
         leg: 14, off_leg: -14, ground_shadow: {scale: 70}}
    33: {ease: in, show: [eyes_shut], all: {scale: [112, 84]}, head: {move: [0, 16], scale: 130}, arm: -25, off_arm: 25}
    62: {head: {turn: 12, move: [0, 8], scale: 110}}
  windup-swat:
    100: {body: 4, head: -14, off_arm: 100, off_forearm: 45}
  strike-swat:
    33: {ease: in, show: [eyes_shut], body: {turn: 5, move: [0, 3]}, moss: {scale: [106, 85]}, head: {turn: 14, move: [0, 3]},
         off_arm: 145, off_forearm: 125}
    58: {show: [eyes_shut], head: 8, off_arm: 135, off_forearm: 105}
  stagger:
    0: {show: [eyes_shut], body: {turn: -9, move: [0, 7]}, head: {turn: -20, move: [0, 8]}, toadstool: -30, arm: 22, forearm: -10,
        off_forearm: -55, leg: -10, off_leg: 10}
    50: {show: [eyes_shut], body: {turn: 9, move: [0, 7]}, head: {turn: 20, move: [0, 8]}, toadstool: 30, off_arm: -22,
         off_forearm: 10, forearm: 55, leg: -10, off_leg: 10}
  ridden:
    0: {show: [mouth_open], body: -4, head: -12, off_arm: 110, off_forearm: 95, arm: -50, forearm: -70}
    50: {show: [mouth_open], body: 4, head: 12, off_arm: 50, off_forearm: 70, arm: -110, forearm: -95}
  # It claws at the air, sags, and goes over on its back.
  death:
    21: {ease: out, show: [eyes_shut, mouth_open], body: {turn: -4, move: [0, -3], scale: [96, 110]},
         head: {turn: -16, move: [0, -5]}, arm: -115, forearm: -35, off_arm: 105, off_forearm: 45}
    50: {show: [eyes_dead], body: {turn: 7, move: [0, 8]}, head: {turn: 20, move: [0, 5]}, arm: -20, forearm: 45, off_arm: 10,
         off_forearm: -30, leg: {turn: -35, move: [0, 4]}, off_leg: {turn: 35, move: [0, 4]}}
    75: {ease: in, show: [eyes_dead], all: {turn: -86, move: [44, -22], scale: [80, 100]}, toadstool: 40, arm: -45, forearm: -30,
         off_arm: -15, leg: -45}
    79: {drain: 20, hide: [all], show: [carcass, dust], carcass: {scale: [108, 115]}}
    100: {ease: out, drain: 45, hide: [all], show: [carcass, dust], carcass: {move: [0, -8], scale: [104, 122]},
          dust: {scale: 135, fade: 100}}
