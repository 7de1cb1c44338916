# yaml-language-server: $schema=../../../schemas/rig.json
pivot: [32, 54]
pieces:
  pool: {grounded: true, pivot: [32, 52]}
  wake: {parent: pool}
  whirl: {parent: pool, hidden: true}
  face: {pivot: [32, 50]}
  mantle: {parent: face, pivot: [32, 34]}
  spout: {parent: mantle, pivot: [32, -3], hidden: true}
  eyes: {parent: face, if_whole: eyes}
  eyes_shut: {parent: eyes, hidden: true}
  eyes_blind: {parent: face, if_broken: eyes}
  mouth: {parent: face}
  beak: {parent: face, pivot: [32, 44]}
  lower_beak: {parent: face}
  ink: {parent: face, hidden: true}
  west_arm: {pivot: [19, 47], if_whole: arms}
  east_arm: {pivot: [45, 47], if_whole: arms}
  west_stump: {pivot: [19, 47], if_broken: arms}
  east_stump: {pivot: [45, 47], if_broken: arms}
  west_feeler: {parent: face, pivot: [22, 50], if_whole: arms}
  east_feeler: {parent: face, pivot: [42, 50], if_whole: arms}
  west_barbel: {parent: face, pivot: [27, 50]}
  east_barbel: {parent: face, pivot: [37, 50]}
  carcass: {hidden: true}
clips:
  rest:
    33: {face: {move: [0, 1]}, mantle: {turn: 2, scale: [104, 98]}, west_arm: 7, east_arm: 5, west_feeler: -7, east_feeler: 7,
         west_barbel: 6, east_barbel: -6, wake: {scale: 104}}
    67: {face: {move: [0, -1]}, mantle: {turn: -2, scale: [98, 103]}, west_arm: -5, east_arm: -7, west_feeler: 6,
         east_feeler: -6}
  sleep:
    0: {show: [eyes_shut], face: {move: [0, 4]}, mantle: {turn: 10, scale: [106, 78]}, west_arm: {turn: -45, scale: 75},
        east_arm: {turn: 45, scale: 75}}
    50: {show: [eyes_shut], face: {move: [0, 3]}, mantle: {turn: 8, scale: [110, 82]}, west_arm: {turn: -40, scale: 75},
         east_arm: {turn: 40, scale: 75}}
  walk:
    30: {mantle: {turn: -6, scale: [110, 90]}, west_arm: -22, east_arm: 22, west_feeler: 18, east_feeler: -18,
         wake: {scale: 108}}
    65: {face: {move: [0, -4]}, mantle: {turn: 5, scale: [92, 108]}, west_arm: 14, east_arm: -14, west_feeler: -24,
         east_feeler: 24, west_barbel: -14, east_barbel: 14}
  # It swells with water.
  windup-throw:
    100: {show: [spout], mantle: {scale: [128, 104]}, spout: {scale: [85, 100]}, west_arm: {turn: -38, scale: 90},
          east_arm: {turn: 38, scale: 90}, west_stump: -20, east_stump: 20, west_feeler: -12, east_feeler: 12}
  strike-throw:
    33: {ease: in, show: [spout, eyes_shut], mantle: {scale: [78, 120]}, spout: {move: [0, -6], scale: [190, 140]},
         west_arm: 12, east_arm: -12, west_feeler: 16, east_feeler: -16}
    62: {show: [spout], mantle: {scale: [106, 92]}, spout: {move: [0, -24], scale: [200, 120], fade: 100}}
  windup-drag:
    100: {face: -9, mantle: -14, east_arm: {turn: -16, move: [4, -6], scale: [135, 190]}, west_arm: {turn: -40, scale: 85},
          east_feeler: -35, beak: {move: [0, -3]}, lower_beak: {move: [0, 3]}}
  strike-drag:
    33: {ease: in, face: 8, mantle: 12, east_arm: {turn: 62, scale: [130, 170]}, west_arm: 12, east_feeler: 12}
    62: {face: -7, mantle: -12, east_arm: {turn: -28, scale: 90}, mouth: {scale: 125}, beak: {move: [0, -4]},
         lower_beak: {move: [0, 4]}}
  windup-breath:
    100: {show: [ink], face: {move: [0, -7], scale: [116, 106]}, mantle: {scale: [92, 76]}, west_barbel: 55, east_barbel: -55,
          west_feeler: 40, east_feeler: -40, west_stump: 25, east_stump: -25, mouth: {scale: 135}, beak: {move: [0, -4]}}
  strike-breath:
    25: {ease: in, show: [ink, eyes_shut], face: {move: [0, 2], scale: [94, 100]}, mantle: {scale: [84, 110]}, west_barbel: 65,
         east_barbel: -65, ink: {move: [0, 4], scale: 170}}
    70: {show: [ink, eyes_shut], mantle: {scale: [88, 104]}, west_barbel: 50, east_barbel: -50,
         ink: {move: [0, 12], scale: 210, fade: 100}}
  # It winds itself up like a spring.
  windup-stomp:
    100: {show: [whirl], face: {turn: 8, move: [0, 3]}, mantle: {turn: 14, scale: [104, 78]},
          west_arm: {turn: -52, scale: 138}, east_arm: {turn: 52, scale: 138}, west_stump: -40, east_stump: 40,
          west_feeler: {turn: 10, scale: 120}, east_feeler: {turn: -10, scale: 120}, pool: {scale: 110}}
  strike-stomp:
    17: {show: [whirl], face: {turn: -10, scale: [80, 104]}, mantle: -12, west_arm: {turn: 25, scale: 120},
         east_arm: {turn: 75, scale: 130}, pool: {scale: [-120, 120]}}
    33: {show: [whirl], face: {turn: 10, scale: [108, 94]}, mantle: 12, west_arm: {turn: -75, scale: 140},
         east_arm: {turn: -25, scale: 120}, pool: {scale: 140}}
    62: {show: [whirl], face: -5, mantle: -8, west_arm: -25, east_arm: 25, whirl: {scale: 125, fade: 100}, pool: {scale: 115}}
  windup-swat:
    100: {mantle: {turn: 12, scale: [104, 88]}, west_arm: {turn: 4, scale: [120, 215]}, west_stump: 25, east_arm: 30}
  strike-swat:
    33: {ease: in, show: [eyes_shut], mantle: {scale: [116, 72]}, west_arm: {turn: 42, scale: [120, 200]}, east_arm: 14}
    58: {mantle: {scale: [96, 104]}, west_arm: {turn: 10, scale: [100, 140]}}
  # It draws itself up, to duck its rider.
  windup-roll:
    100: {show: [eyes_shut, whirl], face: {turn: -16, move: [0, -7]}, mantle: {turn: -16, scale: [86, 112]}, west_arm: -70,
          east_arm: {turn: -14, scale: [100, 135]}, west_feeler: -25, east_feeler: 25}
  strike-roll:
    33: {ease: in, show: [eyes_shut, whirl], face: {turn: 50, move: [-10, 2], scale: [80, 90]}, mantle: 30,
         west_arm: {turn: 30, scale: 130}, east_arm: 80, pool: {scale: 135}}
    60: {show: [eyes_shut], face: {turn: 30, move: [-6, 2]}, mantle: 22, west_arm: 12, east_arm: 55, pool: {scale: 115}}
  flinch:
    20: {ease: out, show: [eyes_shut], face: {move: [0, 3]}, mantle: {turn: -9, scale: [112, 84]}, west_arm: 18, east_arm: -18,
         west_feeler: 24, east_feeler: -24, west_barbel: 20, east_barbel: -20}
    60: {mantle: {turn: 4, scale: [95, 106]}}
  stagger:
    0: {show: [eyes_shut], face: {turn: -4, move: [0, 3]}, mantle: {turn: -20, scale: [104, 84]},
        west_arm: {turn: -62, scale: 85}, east_arm: {turn: 62, scale: 85}, west_feeler: -14, east_feeler: 14,
        lower_beak: {move: [0, 3]}}
    50: {show: [eyes_shut], face: {turn: 4, move: [0, 3]}, mantle: {turn: 20, scale: [104, 84]},
         west_arm: {turn: -70, scale: 85}, east_arm: {turn: 70, scale: 85}, west_feeler: -8, east_feeler: 8,
         lower_beak: {move: [0, 3]}}
  ridden:
    0: {mantle: {turn: -4, scale: [106, 94]}, west_arm: {turn: 18, scale: [100, 150]}, east_arm: {scale: [100, 110]}}
    50: {mantle: {turn: 4, scale: [106, 94]}, east_arm: {turn: -18, scale: [100, 150]}, west_arm: {scale: [100, 110]}}
  toppled:
    25: {face: {move: [0, -5]}, mantle: -10, west_arm: 20, east_arm: -20}
    75: {ease: in, show: [eyes_shut], face: {turn: 22, move: [-4, 5], scale: [104, 86]}, mantle: {turn: 30, scale: [88, 84]},
         west_arm: -82, east_arm: 82, pool: {scale: 115}}
    100: {ease: out, show: [eyes_shut], face: {turn: 18, move: [-4, 4], scale: [102, 92]}, mantle: {turn: 26, scale: [92, 84]},
          west_arm: -72, east_arm: 72}
  # It thrashes, empties its ink, and goes slack.
  death:
    17: {ease: out, show: [eyes_shut], face: {move: [0, -10]}, mantle: {scale: [88, 118]},
         west_arm: {turn: 8, scale: [125, 170]}, east_arm: {turn: -8, scale: [125, 170]}, west_feeler: 45, east_feeler: -45,
         west_barbel: 40, east_barbel: -40, mouth: {scale: 140}, beak: {move: [0, -4]}, lower_beak: {move: [0, 5]}}
    33: {show: [eyes_shut, whirl, spout], face: {turn: -12, move: [0, -6]}, mantle: {turn: -14, scale: [120, 104]},
         west_arm: {turn: -60, scale: 140}, east_arm: {turn: -15, scale: 150}, west_feeler: -20, east_feeler: 20}
    50: {show: [eyes_shut, whirl, ink], face: 10, mantle: {turn: 12, scale: [90, 96]}, west_arm: {turn: 15, scale: 140},
         east_arm: {turn: 60, scale: 130}, ink: {scale: 140}, pool: {scale: 115}}
    71: {ease: in, drain: 20, show: [eyes_shut, ink], face: {turn: 20, move: [-4, 5], scale: [100, 66]},
         mantle: {turn: 48, scale: [76, 80]}, west_arm: {turn: -85, scale: 85}, east_arm: {turn: 85, scale: 85},
         ink: {scale: 190, fade: 70}}
    75: {drain: 25, hide: [all], show: [carcass, pool], all: {scale: [104, 115]}, pool: {scale: 115}}
    100: {drain: 45, hide: [all], show: [carcass, pool]}
