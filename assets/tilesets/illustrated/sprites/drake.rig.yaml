# yaml-language-server: $schema=../../../schemas/rig.json
pivot: [48, 59]
cameo: {corner: [24, -4], size: 48}
pieces:
  body: {pivot: [48, 50]}
  furnace: {parent: body, hidden: true}
  west_wing: {parent: body, pivot: [38, 31]}
  east_wing: {parent: body, pivot: [58, 31]}
  west_sail: {parent: west_wing, if_whole: wings}
  east_sail: {parent: east_wing, if_whole: wings}
  west_tatters: {parent: west_wing, if_broken: wings}
  east_tatters: {parent: east_wing, if_broken: wings}
  west_haunch: {pivot: [36, 48]}
  east_haunch: {pivot: [60, 48]}
  west_foreleg: {parent: body, pivot: [36, 38]}
  east_foreleg: {parent: body, pivot: [60, 38]}
  tail: {parent: body, pivot: [58, 51]}
  tail_tip: {parent: tail, pivot: [82, 54], if_whole: tail}
  tail_stump: {parent: tail, if_broken: tail}
  neck: {parent: body, pivot: [48, 32]}
  head: {parent: neck, pivot: [48, 18]}
  jaw: {parent: head, pivot: [48, 17]}
  flame: {parent: head, pivot: [48, 25], hidden: true}
  fireball: {parent: head, pivot: [48, 30], hidden: true}
  ember: {parent: head, pivot: [48, -6], hidden: true}
  eyes_shut: {parent: head, hidden: true}
  horns: {parent: head, if_whole: head}
  horn_stumps: {parent: head, if_broken: head}
  bruise: {parent: head, if_broken: head}
  carcass: {hidden: true}
clips:
  rest:
    50: {body: {scale: [101, 102]}, west_wing: {turn: -8, scale: [103, 96]}, east_wing: {turn: 8, scale: [103, 96]},
         head: {move: [0, 1]}, jaw: {scale: [100, 108]}, tail: -4, tail_tip: 16}
  sleep:
    0: {show: [eyes_shut], body: {move: [0, 3], scale: [104, 92]}, west_wing: {turn: -22, scale: [62, 90]},
        east_wing: {turn: 22, scale: [62, 90]}, head: {turn: 14, move: [2, 26]}, neck: {scale: [100, 70]}, west_foreleg: 14,
        east_foreleg: -14, tail_tip: 50}
    50: {show: [eyes_shut], body: {move: [0, 3], scale: [106, 95]}, west_wing: {turn: -19, scale: [64, 90]},
         east_wing: {turn: 19, scale: [64, 90]}, head: {turn: 12, move: [2, 26]}, neck: {scale: [100, 70]}, west_foreleg: 14,
         east_foreleg: -14, tail_tip: 40}
  walk:
    25: {all: {move: [0, -2]}, west_wing: {turn: 22, scale: [88, 105]}, east_wing: {turn: -22, scale: [88, 105]}, tail: 6,
         tail_tip: 20}
    62: {all: {move: [0, -11]}, west_wing: {turn: -38, scale: [105, 78]}, east_wing: {turn: 38, scale: [105, 78]},
         west_foreleg: -10, east_foreleg: 10, west_haunch: -14, east_haunch: 14, tail: 12, tail_tip: 35,
         ground_shadow: {scale: 82}}
  # It rears, wings low, and a ball of fire grows between its jaws.
  windup-breath:
    30: {show: [fireball], body: {scale: [106, 103]}, west_wing: -14, east_wing: 14, head: {move: [0, -5]},
         jaw: {scale: [108, 140]}, fireball: {scale: 45}}
    100: {show: [furnace, fireball], body: {scale: [116, 108]}, furnace: {move: [0, 4], scale: 85},
          west_wing: {turn: -44, scale: [85, 80]}, east_wing: {turn: 44, scale: [85, 80]}, head: {move: [0, -14], scale: [96, 102]},
          jaw: {scale: [145, 185]}, fireball: {move: [0, 3], scale: 150}, west_foreleg: 16, east_foreleg: -16, tail_tip: -20}
  strike-breath:
    25: {ease: in, show: [flame], body: {scale: [100, 94]}, west_wing: -18, east_wing: 18, head: {move: [0, 4], scale: 122},
         jaw: {scale: [115, 150]}, flame: {scale: [125, 105]}, west_foreleg: 12, east_foreleg: -12}
    70: {show: [flame], body: {scale: [97, 94]}, west_wing: -12, east_wing: 12, head: {move: [0, 3], scale: 118},
         jaw: {scale: [112, 145]}, flame: {scale: [100, 90]}, west_foreleg: 12, east_foreleg: -12}
  windup-sweep:
    100: {body: -9, west_wing: -16, east_wing: {turn: -16, scale: [42, 80]}, head: 18, tail: {turn: -20, scale: 135},
          tail_tip: {turn: 22, scale: 150}, west_foreleg: 16, east_foreleg: 8}
  strike-sweep:
    33: {ease: in, body: 9, west_wing: 14, east_wing: 12, head: -14, tail: {turn: -6, scale: [125, 100]},
         tail_tip: {turn: 85, scale: 115}, west_foreleg: -8, east_foreleg: -14}
    58: {body: 5, head: -8, tail: {turn: 14, scale: [85, 90]}, tail_tip: 130}
  windup-swoop:
    30: {body: {scale: [104, 92]}, west_wing: -25, east_wing: 25}
    100: {ease: out, all: {move: [0, -17]}, west_wing: {turn: 30, scale: [118, 122]},
          east_wing: {turn: -30, scale: [118, 122]}, head: {move: [0, 9]}, west_foreleg: 48, east_foreleg: -48,
          west_haunch: -24, east_haunch: 24, tail: 26, tail_tip: 40, ground_shadow: {scale: 70}}
  strike-swoop:
    20: {ease: in, all: {move: [0, -8]}, west_wing: {turn: -36, scale: [125, 62]}, east_wing: {turn: 36, scale: [125, 62]},
         head: {move: [0, 18], scale: 116}, jaw: {scale: [100, 135]}, west_foreleg: 35, east_foreleg: -35, tail: -14}
    45: {all: {scale: [106, 92]}, west_wing: {turn: -42, scale: [120, 65]}, east_wing: {turn: 42, scale: [120, 65]},
         head: {move: [0, 18], scale: 116}, west_foreleg: 20, east_foreleg: -20}
    72: {west_wing: 16, east_wing: -16}
  windup-throw:
    35: {show: [eyes_shut, furnace], body: {scale: [106, 92]}, head: {move: [0, 10]}, west_wing: -14, east_wing: 14}
    100: {show: [eyes_shut, ember], body: -4, neck: -14, head: {turn: -12, move: [0, -5], scale: [100, 85]},
          jaw: {scale: [100, 135]}, west_wing: {turn: -26, scale: [85, 90]}, east_wing: {turn: 26, scale: [85, 90]},
          ember: {scale: 120}, west_foreleg: -35}
  strike-throw:
    33: {ease: in, show: [eyes_shut], body: {turn: 4, scale: [104, 93]}, neck: 12, head: {move: [0, 12], scale: 112},
         jaw: {scale: [100, 145]}, west_wing: 10, east_wing: -10}
  # Wings furled, so that it is all jaws.
  windup-bite:
    100: {body: {turn: -3, scale: [104, 95]}, west_wing: {turn: -10, scale: [58, 92]}, east_wing: {turn: 10, scale: [58, 92]},
          neck: -10, head: {turn: -6, move: [0, -8], scale: 128}, jaw: {scale: [106, 170]}, west_foreleg: 14,
          east_foreleg: -14, tail_tip: 30}
  strike-bite:
    22: {ease: in, west_wing: {scale: [75, 95]}, east_wing: {scale: [75, 95]}, head: {move: [0, 12], scale: 142},
         jaw: {scale: [106, 165]}, west_foreleg: 14, east_foreleg: -14}
    33: {ease: in, body: {scale: [104, 92]}, west_wing: 14, east_wing: -14, head: {move: [0, 24], scale: 142},
         jaw: {scale: [100, 85]}, west_foreleg: 18, east_foreleg: -18}
    58: {west_wing: 8, east_wing: -8, head: {turn: 10, move: [0, 14], scale: 120}}
  windup-swat:
    100: {body: 4, neck: 28, head: {turn: 55, move: [0, -6]}, jaw: {scale: [100, 155]}, west_wing: 16, east_wing: -8,
          east_foreleg: -30}
  strike-swat:
    33: {ease: in, show: [eyes_shut], body: -5, neck: -26, head: {turn: -75, move: [0, -8], scale: 112},
         jaw: {scale: [100, 88]}, west_wing: -14, east_wing: -14}
    58: {neck: -16, head: -40}
  windup-shake:
    100: {show: [eyes_shut], body: {scale: [110, 86]}, west_wing: {turn: -46, scale: [85, 85]},
          east_wing: {turn: 46, scale: [85, 85]}, head: {move: [0, 14]}, west_foreleg: 16, east_foreleg: -16, tail_tip: -30}
  strike-shake:
    17: {show: [eyes_shut], body: -12, neck: 22, west_wing: 30, east_wing: 28, tail_tip: 50}
    33: {show: [eyes_shut], body: 12, neck: -22, west_wing: -28, east_wing: -30, tail_tip: -30}
    50: {show: [eyes_shut], body: -9, neck: 16, west_wing: 22, east_wing: 20, tail_tip: 40}
    67: {body: 6, neck: -10, west_wing: -12, east_wing: -14}
    83: {body: -2, neck: 4}
  windup-roll:
    100: {all: {turn: -24, move: [4, -5]}, west_wing: {turn: 10, scale: [45, 85]}, east_wing: {turn: -12, scale: 108},
          head: 22, east_foreleg: -55, east_haunch: -30, tail: 14}
  strike-roll:
    33: {ease: in, show: [eyes_shut], all: {turn: 80, move: [-36, -22], scale: [90, 100]}, west_wing: {scale: [45, 85]},
         east_wing: {scale: [45, 85]}, west_foreleg: 25, east_foreleg: -25, tail: {turn: -60, scale: 70}}
    60: {show: [eyes_shut], all: {turn: 58, move: [-28, -18]}, west_wing: {scale: [55, 85]}, east_wing: {scale: [55, 85]},
         west_foreleg: 10, east_foreleg: -10, tail: {turn: -50, scale: 80}}
  flinch:
    20: {ease: out, show: [eyes_shut], body: {turn: -4, scale: [104, 94]}, neck: -14, head: -10, jaw: {scale: [100, 130]},
         west_wing: {turn: 14, scale: [85, 100]}, east_wing: {turn: -14, scale: [85, 100]}, tail_tip: -30}
    60: {neck: 4, west_wing: -5, east_wing: 5}
  stagger:
    0: {show: [eyes_shut], body: {turn: -4, scale: [103, 93]}, neck: -18, head: {turn: -10, move: [0, 12]},
        jaw: {scale: [100, 125]}, west_wing: -34, east_wing: 24, west_foreleg: 14, east_foreleg: -14, tail_tip: 60}
    50: {show: [eyes_shut], body: {turn: 4, scale: [103, 93]}, neck: 18, head: {turn: 10, move: [0, 12]},
         jaw: {scale: [100, 130]}, west_wing: -24, east_wing: 34, west_foreleg: 14, east_foreleg: -14, tail_tip: 70}
  ridden:
    0: {body: -2, neck: -12, head: -16, jaw: {scale: [100, 120]}, west_wing: 12, east_wing: 8, tail_tip: -25}
    50: {body: 2, neck: 12, head: 16, west_wing: -8, east_wing: -12, tail_tip: 30}
  toppled:
    25: {all: {move: [0, -6]}, west_wing: 30, east_wing: 10, neck: -14, jaw: {scale: [100, 145]}, west_foreleg: 35, east_foreleg: -35}
    75: {ease: in, show: [eyes_shut], body: {move: [0, 8], scale: [112, 66]}, west_wing: {turn: -48, scale: [90, 80]},
         east_wing: {turn: 48, scale: [90, 80]}, head: {turn: 14, move: [0, 44], scale: [94, 140]}, west_foreleg: 68, east_foreleg: -68,
         west_haunch: {turn: 20, scale: [110, 80]}, east_haunch: {turn: -20, scale: [110, 80]}, tail_tip: 70,
         all: {move: [0, -12], scale: [100, 128]}, ground_shadow: {move: [0, -8]}}
    100: {ease: out, show: [eyes_shut], body: {move: [0, 8], scale: [108, 74]}, west_wing: {turn: -42, scale: [90, 80]},
          east_wing: {turn: 42, scale: [90, 80]}, head: {turn: 10, move: [0, 38], scale: [96, 130]}, jaw: {scale: [100, 115]},
          west_foreleg: 62, east_foreleg: -62, west_haunch: {turn: 16, scale: [110, 85]}, east_haunch: {turn: -16, scale: [110, 85]},
          tail_tip: 62, all: {move: [0, -12], scale: [100, 128]}, ground_shadow: {move: [0, -8]}}
  # One last climb, until its fire goes out.
  death:
    20: {ease: out, show: [eyes_shut, furnace, fireball], all: {move: [0, -14]}, body: {scale: [108, 106]},
         west_wing: {turn: 26, scale: 115}, east_wing: {turn: -26, scale: 115}, head: {move: [0, -10]},
         jaw: {scale: [100, 160]}, fireball: {scale: 80}, west_foreleg: 55, east_foreleg: -55, tail: 20,
         ground_shadow: {scale: 75}}
    42: {show: [eyes_shut, furnace], all: {turn: 7, move: [0, -22]}, furnace: {fade: 70}, west_wing: -30,
         east_wing: {turn: -25, scale: [60, 100]}, neck: 16, head: {turn: 14, move: [0, -6]}, jaw: {scale: [100, 150]},
         west_foreleg: 20, east_foreleg: -20, tail: 30, tail_tip: 50, ground_shadow: {scale: 65}}
    62: {ease: in, drain: 10, show: [eyes_shut], all: {turn: -14, move: [2, 2], scale: [104, 74]},
         west_wing: {turn: 32, scale: [70, 100]}, east_wing: {turn: -32, scale: [70, 100]}, neck: -55, head: -25,
         west_foreleg: 60, east_foreleg: -60, tail: 12}
    67: {drain: 15, hide: [all], show: [carcass, ground_shadow], all: {scale: [108, 78]}}
    79: {ease: out, drain: 25, hide: [all], show: [carcass, ground_shadow], all: {move: [0, -3], scale: [98, 108]}}
    100: {drain: 45, hide: [all], show: [carcass, ground_shadow], carcass: {move: [0, -10], scale: [102, 122]},
          ground_shadow: {move: [0, -8]}}
