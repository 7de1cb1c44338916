# yaml-language-server: $schema=../../../schemas/rig.json
pivot: [32, 59]
pieces:
  west_leg: {pivot: [15, 47]}
  east_leg: {pivot: [49, 47]}
  body: {pivot: [32, 52]}
  tail: {parent: body, pivot: [48, 52]}
  belly: {parent: body, if_whole: heads}
  heart: {parent: body, pivot: [32, 46], if_broken: heads}
  west_neck: {parent: body, pivot: [18, 44], if_whole: heads}
  east_neck: {parent: body, pivot: [46, 44], if_whole: heads}
  west_head: {parent: west_neck, pivot: [8, 26]}
  east_head: {parent: east_neck, pivot: [56, 26]}
  west_jaw: {parent: west_head}
  east_jaw: {parent: east_head}
  west_lids: {parent: west_head, hidden: true}
  east_lids: {parent: east_head, hidden: true}
  west_stump: {parent: body, pivot: [17, 40], if_broken: heads}
  east_stump: {parent: body, pivot: [47, 40], if_broken: heads}
  neck: {parent: body, pivot: [32, 36]}
  head: {parent: neck, pivot: [32, 15]}
  jaw: {parent: head, pivot: [32, 14]}
  eyes_shut: {parent: head, hidden: true}
  crest: {parent: head, if_whole: crest}
  torn_crest: {parent: head, if_broken: crest}
  sac: {parent: neck, pivot: [32, 26], hidden: true}
  glob: {parent: head, hidden: true}
  carcass: {hidden: true}
clips:
  rest:
    33: {body: {scale: [101, 102]}, neck: 3, head: -4, west_neck: 7, west_head: -10, east_neck: 3, crest: {scale: [104, 100]},
         heart: {scale: 106}, tail: -6}
    67: {neck: -3, head: 4, east_neck: -7, east_head: 10, west_neck: -3, west_jaw: {move: [-1, 3]}}
  sleep:
    0: {show: [eyes_shut, west_lids, east_lids], body: {scale: [104, 92]}, neck: {scale: [100, 80]},
        head: {turn: 12, move: [0, 18], scale: [100, 120]}, crest: {scale: 75}, west_neck: {turn: -24, scale: 85},
        east_neck: {turn: 24, scale: 85}, west_head: 30, east_head: -30}
    50: {show: [eyes_shut, west_lids, east_lids], body: {scale: [106, 95]}, neck: {scale: [100, 80]},
         head: {turn: 10, move: [0, 18], scale: [100, 120]}, crest: {scale: 78}, west_neck: {turn: -21, scale: 85},
         east_neck: {turn: 21, scale: 85}, west_head: 30, east_head: -30}
  walk:
    25: {body: {turn: 4, move: [0, -2]}, neck: -8, west_neck: -12, east_neck: -10, west_leg: {turn: 10, move: [0, -7]},
         tail: -14}
    50: {ease: in, body: {move: [0, 2]}}
    75: {body: {turn: -4, move: [0, -2]}, neck: 8, west_neck: 10, east_neck: 12, east_leg: {turn: -10, move: [0, -7]},
         tail: 10}
  # The crest spreads and the throat fills, while the other heads duck.
  windup-breath:
    100: {show: [sac, west_lids, east_lids], body: {scale: [102, 106]}, head: {move: [0, -10]}, crest: {scale: 138},
          sac: {move: [0, -4], scale: 122}, west_neck: {turn: -14, scale: 85}, east_neck: {turn: 14, scale: 85},
          west_head: 10, east_head: -10}
  strike-breath:
    25: {ease: in, show: [sac, west_lids, east_lids], body: {scale: [104, 95]}, head: {move: [0, 8], scale: 122},
         jaw: {scale: [108, 165]}, crest: {scale: 115}, sac: {scale: 70}, west_neck: {turn: -14, scale: 85},
         east_neck: {turn: 14, scale: 85}}
    70: {head: {move: [0, 6], scale: 116}, jaw: {scale: [108, 155]}, west_neck: -10, east_neck: 10}
  windup-bites:
    100: {head: {move: [0, -9], scale: 112}, jaw: {scale: [106, 170]}, crest: {scale: [62, 85]},
          west_neck: {turn: 6, scale: 130}, east_neck: {turn: -6, scale: 130}, west_head: {turn: 14, scale: 104},
          east_head: {turn: -14, scale: 104}, west_jaw: {move: [-2, 6]}, east_jaw: {move: [2, 6]}}
  strike-bites:
    33: {ease: in, body: {scale: [105, 93]}, head: {move: [0, 24], scale: 130}, jaw: {scale: [100, 88]},
         crest: {scale: [70, 85]}, west_neck: {turn: -62, scale: 120}, east_neck: {turn: 62, scale: 120}, west_head: 50,
         east_head: -50}
    58: {head: {turn: 10, move: [0, 14], scale: 114}, west_neck: {turn: -40, scale: 110}, east_neck: {turn: 40, scale: 110},
         west_head: 20, east_head: -20}
  windup-stomp:
    100: {all: {turn: -13, move: [0, -4]}, neck: -30, head: -18, jaw: {scale: [100, 135]}, west_stump: {turn: 20, scale: 130},
          east_stump: {turn: -20, scale: 130}, east_leg: {turn: -50, move: [2, -8]}, tail: {turn: -35, scale: 150}}
  strike-stomp:
    17: {show: [eyes_shut], all: 6, neck: 42, head: 20, west_stump: -35, east_stump: 35, tail: {turn: 20, scale: 140}}
    33: {show: [eyes_shut], all: {scale: [112, 88]}, neck: -42, head: -22, west_stump: 30, east_stump: -30,
         tail: {turn: -20, scale: 140}}
    58: {neck: 24, head: 12, west_stump: -20, east_stump: 20}
  windup-spit:
    100: {show: [glob, eyes_shut], body: 3, neck: 20, head: {turn: -10, move: [0, -4], scale: [108, 84]},
          jaw: {scale: [100, 140]}, crest: {scale: 72}, west_neck: 20, east_neck: 24}
  strike-spit:
    33: {ease: in, body: -3, neck: -14, head: {move: [0, 10], scale: 116}, jaw: {scale: [100, 160]}, west_neck: -10,
         east_neck: 10}
  windup-swat:
    100: {head: {move: [0, 12]}, crest: {scale: 62}, west_neck: {turn: 8, move: [0, -6], scale: 135},
          east_neck: {turn: -8, move: [0, -6], scale: 135}, west_head: -115, east_head: 115, west_jaw: {move: [-2, 6]},
          east_jaw: {move: [2, 6]}, west_stump: 30, east_stump: -30, tail: {turn: -25, scale: 140}}
  strike-swat:
    33: {ease: in, show: [eyes_shut], head: {move: [0, 16]}, crest: {scale: 55},
         west_neck: {turn: 38, move: [0, -6], scale: 135}, east_neck: {turn: -38, move: [0, -6], scale: 135}, west_head: -140,
         east_head: 140}
    58: {head: {move: [0, 8]}, west_neck: {turn: 20, scale: 115}, east_neck: {turn: -20, scale: 115}, west_head: -80,
         east_head: 80}
  windup-roll:
    100: {show: [eyes_shut, west_lids, east_lids], all: {turn: -22, move: [5, -5]}, head: {turn: 20, move: [0, 5]},
          crest: {scale: 72}, west_neck: {turn: 10, scale: 80}, east_neck: {turn: -10, scale: 80}, east_leg: -50, tail: 30}
  strike-roll:
    33: {ease: in, show: [eyes_shut, west_lids, east_lids], all: {turn: 84, move: [-40, -24], scale: [84, 100]},
         head: {move: [0, 5]}, crest: {scale: 72}, west_neck: {turn: 10, scale: 80}, east_neck: {turn: -10, scale: 80},
         west_leg: 30, east_leg: -30, tail: -50}
    60: {show: [eyes_shut, west_lids, east_lids], all: {turn: 58, move: [-30, -18]}, crest: {scale: 70},
         west_neck: {turn: 8, scale: 85}, east_neck: {turn: -8, scale: 85}, west_leg: 12, east_leg: -12, tail: -30}
  flinch:
    20: {ease: out, show: [eyes_shut, west_lids, east_lids], body: {scale: [105, 93]}, neck: -12, head: -10,
         jaw: {scale: [100, 130]}, crest: {scale: 80}, west_neck: 16, east_neck: -16, west_jaw: {move: [-2, 5]},
         east_jaw: {move: [2, 5]}}
    60: {neck: 4, west_neck: -6, east_neck: 6}
  stagger:
    0: {show: [eyes_shut, west_lids, east_lids], body: {turn: -3, scale: [103, 94]}, neck: -20,
        head: {turn: -14, move: [0, 8]}, jaw: {scale: [100, 125]}, crest: {scale: 76}, west_neck: -20, east_neck: 6}
    50: {show: [eyes_shut, west_lids, east_lids], body: {turn: 3, scale: [103, 94]}, neck: 20, head: {turn: 14, move: [0, 8]},
         jaw: {scale: [100, 125]}, crest: {scale: 76}, west_neck: -6, east_neck: 20}
  ridden:
    0: {neck: -7, head: -8, west_neck: {turn: 24, scale: 120}, west_head: -130, west_jaw: {move: [-2, 6]}, east_neck: -12,
        east_head: 80}
    50: {neck: 7, head: 8, east_neck: {turn: -24, scale: 120}, east_head: 130, east_jaw: {move: [2, 6]}, west_neck: 12,
         west_head: -80}
  toppled:
    25: {all: {turn: -5, move: [0, -4]}, neck: -12, west_neck: 20, east_neck: -20, jaw: {scale: [100, 145]}}
    75: {ease: in, show: [eyes_shut, west_lids, east_lids], body: {move: [0, 5], scale: [110, 78]}, neck: 62,
         head: {turn: -30, move: [4, 6]}, crest: {scale: 70}, west_neck: {turn: -78, scale: 80}, east_neck: {turn: 78, scale: 80},
         west_head: 40, east_head: -40, west_leg: 55, east_leg: -55, all: {move: [0, -9], scale: [100, 112]},
         ground_shadow: {move: [0, -6]}}
    100: {ease: out, show: [eyes_shut, west_lids, east_lids], body: {move: [0, 5], scale: [106, 85]}, neck: 56,
          head: {turn: -26, move: [4, 6]}, crest: {scale: 72}, west_neck: {turn: -72, scale: 80}, east_neck: {turn: 72, scale: 80},
          west_head: 40, east_head: -40, west_leg: 48, east_leg: -48, all: {move: [0, -9], scale: [100, 112]},
          ground_shadow: {move: [0, -6]}}
  # The heads go one by one.
  death:
    17: {ease: out, show: [eyes_shut], body: {scale: [97, 108]}, head: {move: [0, -10]}, jaw: {scale: [100, 170]},
         crest: {scale: 135}, west_neck: {turn: 20, scale: 130}, east_neck: {turn: -20, scale: 130}, west_jaw: {move: [-2, 6]},
         east_jaw: {move: [2, 6]}}
    33: {ease: in, show: [eyes_shut, west_lids], body: -4, neck: 10, head: {move: [0, -8]}, jaw: {scale: [100, 150]},
         crest: {scale: 115}, west_neck: {turn: -80, scale: 82}, west_head: 40, east_neck: {turn: -20, scale: 125}}
    50: {ease: in, drain: 10, show: [eyes_shut, west_lids, east_lids], body: 4, neck: -12, head: {turn: -12, move: [0, -6]},
         jaw: {scale: [100, 135]}, west_neck: {turn: -80, scale: 82}, east_neck: {turn: 80, scale: 82}, west_head: 40,
         east_head: -40}
    71: {ease: in, drain: 20, show: [eyes_shut, west_lids, east_lids], body: {move: [0, 5], scale: [106, 78]},
         neck: {scale: [100, 40]}, head: {turn: 20, move: [0, 70], scale: [80, 200]}, crest: {scale: 55},
         west_neck: {turn: -80, scale: 82}, east_neck: {turn: 80, scale: 82}, west_head: 40, east_head: -40, west_leg: 50,
         east_leg: -50}
    75: {drain: 25, hide: [all], show: [carcass, ground_shadow], all: {scale: [106, 88]}}
    87: {drain: 35, hide: [all], show: [carcass, ground_shadow], all: {scale: [99, 105]}}
    100: {drain: 45, hide: [all], show: [carcass, ground_shadow], carcass: {move: [0, -10], scale: [102, 122]},
          ground_shadow: {move: [0, -8]}}
