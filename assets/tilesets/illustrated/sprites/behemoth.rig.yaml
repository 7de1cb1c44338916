# yaml-language-server: $schema=../../../schemas/rig.json
pivot: [48, 88]
cameo: {corner: [12, 6], size: 72}
pieces:
  off_hind: {pivot: [35, 62]}
  hind: {pivot: [61, 62]}
  body: {pivot: [48, 66]}
  spines: {parent: body, pivot: [48, 36]}
  hump: {parent: body, pivot: [48, 28]}
  off_leg: {pivot: [18, 45]}
  off_wound: {parent: off_leg, if_broken: west_leg}
  leg: {pivot: [78, 45]}
  wound: {parent: leg, if_broken: east_leg}
  head: {parent: body, pivot: [48, 48]}
  horns: {parent: head, if_whole: horns}
  stumps: {parent: head, if_broken: horns}
  jaw: {parent: head, pivot: [48, 58]}
  tusks: {parent: jaw}
  eyes_shut: {parent: head, hidden: true}
  eyes_dead: {parent: head, hidden: true}
  snort: {parent: head, pivot: [48, 59], hidden: true}
clips:
  rest:
    50: {body: {scale: [101.5, 102]}, hump: {scale: [103, 105]}, head: {move: [0, 2]}, jaw: {move: [0, 1]}, leg: -1, off_leg: 1}
  sleep:
    0: {show: [eyes_shut], body: {move: [0, 17], scale: [102, 90]}, spines: {scale: 88}, head: {turn: 8, move: [0, 8]},
        jaw: {move: [0, -3]}, leg: {turn: 28, move: [2, 22], scale: [100, 70]},
        off_leg: {turn: -28, move: [-2, 22], scale: [100, 70]}}
    50: {show: [eyes_shut], body: {move: [0, 17], scale: [104, 95]}, spines: {scale: 90}, head: {turn: 6, move: [0, 8]},
         jaw: {move: [0, -1]}, leg: {turn: 28, move: [2, 22], scale: [100, 70]},
         off_leg: {turn: -28, move: [-2, 22], scale: [100, 70]}}
  walk:
    25: {body: {turn: -4, move: [0, -1]}, head: {turn: 6, move: [-2, 1]}, leg: {turn: 6, move: [0, -9]},
         off_hind: {move: [0, -5]}}
    50: {ease: in, body: {move: [0, 2]}, head: {move: [0, 2]}}
    75: {body: {turn: 4, move: [0, -1]}, head: {turn: -6, move: [2, 1]}, off_leg: {turn: -6, move: [0, -9]},
         hind: {move: [0, -5]}}
  windup-charge:
    100: {show: [snort], body: {move: [0, 2]}, spines: {scale: 116}, head: {move: [0, 15], scale: [124, 112]},
          horns: {scale: [112, 125]}, jaw: {move: [0, -3]}, leg: {turn: -16, move: [0, -9], scale: [100, 86]},
          off_leg: {turn: 8, move: [0, 2]}}
  strike-charge:
    17: {all: {turn: -5, move: [0, -4]}, head: {move: [0, 14], scale: [130, 120]}, leg: {move: [0, -12]},
         off_leg: {move: [0, 2], scale: [112, 108]}}
    33: {all: {turn: 5, scale: [106, 100]}, head: {move: [0, 14], scale: [138, 128]}, off_leg: {move: [0, -12]},
         leg: {move: [0, 2], scale: [112, 108]}}
    62: {head: {turn: -18, move: [0, -9], scale: 118}, jaw: {scale: [100, 140]}}
  windup-stomp:
    100: {body: {move: [0, -14], scale: [94, 108]}, head: {move: [0, -12]}, jaw: {scale: [100, 150]},
          leg: {turn: -135, move: [-3, -16], scale: [100, 80]}, off_leg: {turn: 135, move: [3, -16], scale: [100, 80]},
          hind: {turn: -8, move: [2, -8], scale: [115, 135]}, off_hind: {turn: 8, move: [-2, -8], scale: [115, 135]}}
  strike-stomp:
    33: {ease: in, body: {move: [0, 8], scale: [108, 90]}, head: {move: [0, 7]}, jaw: {scale: [100, 130]},
         leg: {turn: -8, move: [0, 6], scale: [112, 90]}, off_leg: {turn: 8, move: [0, 6], scale: [112, 90]}}
    62: {body: {move: [0, -1]}, head: {move: [0, 3]}}
  # It pounces.
  windup-throw:
    100: {body: {move: [0, 17], scale: [110, 80]}, spines: {scale: [110, 125]}, head: {move: [0, 7], scale: [100, 118]},
          jaw: {scale: [100, 125]}, leg: {turn: -14, move: [4, 17], scale: [112, 68]},
          off_leg: {turn: 14, move: [-4, 17], scale: [112, 68]}}
  strike-throw:
    17: {ease: out, all: {move: [0, -26], scale: [96, 108]}, jaw: {scale: [100, 160]}, leg: -70, off_leg: 70,
         ground_shadow: {scale: 70}}
    33: {ease: in, all: {scale: [114, 80]}, head: {move: [0, 10]}, leg: -12, off_leg: 12}
    62: {all: {scale: [98, 103]}}
  windup-maul:
    100: {body: {turn: 9, move: [2, -2]}, head: {turn: -14, move: [2, 0]}, jaw: {scale: [100, 140]},
          off_leg: {turn: 140, move: [0, -8], scale: [115, 100]}, leg: {turn: -4, move: [2, 2], scale: [100, 96]}}
  strike-maul:
    33: {ease: in, body: {turn: -8, move: [0, 4]}, head: {turn: 14, move: [3, 2]}, jaw: {scale: [100, 150]},
         off_leg: {turn: -55, move: [6, 10], scale: [125, 112]}}
    62: {body: {turn: -5, move: [0, 2]}, head: 8, off_leg: {turn: -45, move: [5, 6]}}
  windup-swat:
    100: {body: -6, head: {turn: 16, move: [0, 4]}, leg: {turn: -120, move: [-2, -8]}}
  strike-swat:
    33: {ease: in, show: [eyes_shut], body: {turn: 3, move: [0, 3]}, hump: {scale: [112, 75]}, head: {turn: -8, move: [0, 7]},
         leg: {turn: -228, move: [-2, -10], scale: [100, 88]}}
    58: {show: [eyes_shut], head: {move: [0, 5]}, leg: {turn: -205, move: [-2, -10], scale: [100, 88]}}
  windup-scrape:
    100: {body: {turn: -15, move: [-8, 0]}, spines: {scale: 108}, head: {turn: 22, move: [4, 3]},
          leg: {turn: -16, move: [-12, 0]}, off_leg: {turn: -14, move: [-10, 0]}}
  strike-scrape:
    33: {show: [eyes_shut], body: {turn: 17, move: [11, 0]}, head: -14, leg: {turn: 16, move: [12, 0]},
         off_leg: {turn: 16, move: [12, 0]}}
    67: {show: [eyes_shut], body: {turn: -7, move: [-4, 0]}, head: 8, leg: {turn: -7, move: [-5, 0]},
         off_leg: {turn: -7, move: [-5, 0]}}
  windup-shake:
    100: {show: [eyes_shut], body: {move: [0, 5], scale: [108, 94]}, spines: {scale: 132}, hump: {scale: 112},
          head: {turn: -32, move: [0, 4]}, leg: -10, off_leg: 10}
  strike-shake:
    17: {show: [eyes_shut], body: 14, spines: {turn: 10, scale: 120}, head: 28, leg: {turn: 4, move: [3, 0]},
         off_leg: {turn: 4, move: [3, -4]}}
    33: {show: [eyes_shut], body: -14, spines: {turn: -10, scale: 120}, head: -28, leg: {turn: -4, move: [-3, -4]},
         off_leg: {turn: -4, move: [-3, 0]}}
    50: {show: [eyes_shut], body: 10, head: 20}
    67: {body: -6, head: -12}
    83: {body: 2, head: 5}
  windup-roll:
    100: {show: [eyes_shut], all: {turn: -24, move: [6, -6]}, head: {turn: -12, move: [0, 6]}, leg: {turn: 40, scale: [100, 80]},
          off_leg: {turn: -30, move: [0, 3], scale: [100, 80]}}
  strike-roll:
    33: {ease: in, show: [eyes_shut], all: {turn: 170, move: [-6, -80], scale: [105, 88]}, leg: 14, off_leg: -14}
    62: {show: [eyes_shut], all: {turn: 285, move: [38, -32], scale: 92}, leg: 30, off_leg: -30}
    100: {all: 360}
  windup-fall:
    100: {body: {turn: 17, move: [4, 6]}, head: {turn: -24, move: [0, -4]}, jaw: {scale: [100, 155]},
          leg: {turn: -42, move: [0, 19], scale: [100, 85]}, off_leg: {turn: 28, move: [4, -10]}}
  strike-fall:
    33: {ease: in, show: [eyes_shut], body: {turn: 6, move: [0, 20], scale: [110, 80]}, head: {turn: -8, move: [0, 10]},
         leg: {turn: -62, move: [-6, 28], scale: [100, 75]}, off_leg: {turn: 62, move: [6, 28], scale: [100, 75]}}
    100: {ease: out, show: [eyes_shut], body: {turn: 6, move: [0, 18], scale: [104, 90]}, head: {turn: -16, move: [0, 9]},
          jaw: {scale: [100, 120]}, leg: {turn: -55, move: [-6, 26], scale: [100, 75]},
          off_leg: {turn: 55, move: [6, 26], scale: [100, 75]}}
  toppled:
    29: {body: {turn: 14, move: [3, 5]}, head: -20, jaw: {scale: [100, 155]}, leg: {turn: -35, move: [0, 14], scale: [100, 85]},
         off_leg: {turn: 22, move: [4, -8]}}
    75: {ease: in, show: [eyes_shut], body: {turn: 6, move: [0, 20], scale: [110, 80]}, head: {turn: -8, move: [0, 10]},
         leg: {turn: -62, move: [-6, 28], scale: [100, 75]}, off_leg: {turn: 62, move: [6, 28], scale: [100, 75]},
         all: {move: [0, -10], scale: [98, 110]}, ground_shadow: {move: [0, -7]}}
    100: {ease: out, show: [eyes_shut], body: {turn: 6, move: [0, 18], scale: [104, 90]}, head: {turn: -16, move: [0, 9]},
          jaw: {scale: [100, 120]}, leg: {turn: -55, move: [-6, 26], scale: [100, 75]},
          off_leg: {turn: 55, move: [6, 26], scale: [100, 75]}, all: {move: [0, -10], scale: [98, 110]}, ground_shadow: {move: [0, -7]}}
  flinch:
    21: {ease: out, show: [eyes_shut], body: {turn: -4, move: [0, -2]}, spines: {scale: 115}, head: {turn: -14, move: [0, -5]},
         jaw: {scale: [100, 145]}, leg: {turn: -8, move: [0, -4]}}
    62: {head: {turn: 5, move: [0, 2]}}
  stagger:
    0: {show: [eyes_shut], body: {turn: -5, move: [0, 7]}, spines: {scale: 90}, head: {turn: -18, move: [-3, 10]},
        jaw: {scale: [100, 125]}, leg: {turn: -14, move: [0, 4]}, off_leg: {turn: 10, move: [0, 5]}}
    50: {show: [eyes_shut], body: {turn: 5, move: [0, 7]}, spines: {scale: 90}, head: {turn: 18, move: [3, 10]},
         jaw: {scale: [100, 125]}, leg: {turn: -10, move: [0, 5]}, off_leg: {turn: 14, move: [0, 4]}}
  ridden:
    0: {body: {turn: -5, move: [0, -2]}, head: {turn: -20, move: [-2, -3]}, jaw: {scale: [100, 140]},
        leg: {turn: -12, move: [0, -8]}}
    50: {body: {turn: 5, move: [0, -2]}, head: {turn: 20, move: [2, -3]}, jaw: {scale: [100, 140]},
         off_leg: {turn: 12, move: [0, -8]}}
  # It rears a last time, and its legs will not take the landing.
  death:
    25: {ease: out, show: [eyes_shut], body: {turn: -4, move: [0, -14], scale: [94, 108]}, spines: {scale: 125},
         head: {turn: -14, move: [0, -16]}, jaw: {scale: [100, 170]}, leg: {turn: -120, move: [-3, -16], scale: [100, 80]},
         off_leg: {turn: 145, move: [3, -16], scale: [100, 80]}, hind: {turn: -8, move: [2, -8], scale: [115, 135]},
         off_hind: {turn: 8, move: [-2, -8], scale: [115, 135]}}
    50: {ease: in, show: [eyes_shut], body: {turn: 12, move: [2, 7]}, head: {turn: -18, move: [0, -3]}, jaw: {scale: [100, 150]},
         leg: {turn: -30, move: [0, 14], scale: [100, 85]}, off_leg: 6}
    75: {ease: in, drain: 20, show: [eyes_dead], body: {move: [0, 22], scale: [110, 70]}, head: {move: [0, 4], scale: [95, 130]},
         leg: {turn: -50, move: [-10, 30], scale: [90, 60]}, off_leg: {turn: 50, move: [10, 30], scale: [90, 60]}}
    100: {ease: out, drain: 50, show: [eyes_dead], hide: [hind, off_hind], all: {move: [0, -11], scale: [103, 120]},
          ground_shadow: {move: [0, -8]}, body: {move: [0, 20], scale: [106, 76]},
          spines: {move: [0, 4], scale: 88}, hump: {turn: 8, move: [0, 2], scale: [105, 85]},
          head: {turn: 20, move: [0, 6], scale: [92, 116]}, leg: {turn: -22, move: [-6, 25], scale: [95, 56]},
          off_leg: {turn: 22, move: [6, 25], scale: [95, 56]}}
