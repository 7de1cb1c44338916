# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
pieces:
  off_leg: {pivot: [24, 46]}
  off_splint: {parent: off_leg, if_broken: legs}
  leg: {pivot: [40, 46]}
  splint: {parent: leg, if_broken: legs}
  body: {pivot: [32, 47]}
  west_head: {parent: body, pivot: [22, 22]}
  west_shut: {parent: west_head, hidden: true}
  west_yell: {parent: west_head, hidden: true, if_whole: west_head}
  west_out: {parent: west_head, if_broken: west_head}
  east_head: {parent: body, pivot: [42, 22]}
  east_shut: {parent: east_head, hidden: true}
  east_yell: {parent: east_head, hidden: true}
  blindfold: {parent: east_head, if_broken: east_head}
  off_arm: {parent: body, pivot: [15, 26]}
  off_weapon: {parent: off_arm, pivot: [5, 40]}
  missile: {parent: off_arm, hidden: true}
  off_fist: {parent: off_arm}
  arm: {parent: body, pivot: [49, 26]}
  weapon: {parent: arm, pivot: [59, 40]}
  fist: {parent: arm}
  carcass: {hidden: true, grounded: true, pivot: [32, 58]}
  dust: {hidden: true, grounded: true, pivot: [32, 60]}
clips:
  # The heads take turns to have their say.
  rest:
    25: {show: [west_yell], body: {scale: [101, 102]}, west_head: 12, east_head: 7, off_weapon: 4}
    50: {body: {scale: [102, 103]}, arm: -3, off_arm: 3}
    75: {show: [east_yell], body: {scale: [101, 102]}, west_head: -7, east_head: -12, weapon: -4}
  sleep:
    0: {show: [west_shut, east_shut], body: {move: [0, 8], scale: [103, 95]}, west_head: {turn: 16, move: [0, 4]},
        east_head: {turn: -16, move: [0, 4]}, arm: 14, weapon: 25, off_arm: -14, off_weapon: -25, leg: -40, off_leg: 40}
    50: {show: [west_shut, east_shut], body: {move: [0, 8], scale: [105, 99]}, west_head: {turn: 12, move: [0, 3]},
         east_head: {turn: -19, move: [0, 4]}, arm: 11, weapon: 28, off_arm: -11, off_weapon: -28, leg: -40, off_leg: 40}
  walk:
    25: {all: -4, body: {move: [0, -2]}, west_head: -7, east_head: {turn: 3, move: [0, 2]}, leg: {turn: -10, move: [0, -7]},
         arm: 7, off_arm: 12, off_weapon: -16}
    50: {ease: in, body: {move: [0, 2], scale: [103, 97]}}
    75: {all: 4, body: {move: [0, -2]}, west_head: {turn: -3, move: [0, 2]}, east_head: 7, off_leg: {turn: 10, move: [0, -7]},
         arm: -12, off_arm: -7, weapon: 16}
  windup-sweep:
    100: {show: [west_yell], body: {move: [0, 3]}, west_head: {turn: -8, scale: 112}, east_head: 12, arm: -62, weapon: 108,
          off_arm: 62, off_weapon: -108, leg: {turn: -10, move: [2, 0]}, off_leg: {turn: 10, move: [-2, 0]}}
  strike-sweep:
    33: {ease: in, show: [west_yell, east_shut], body: {move: [0, 5], scale: [104, 93]}, west_head: {move: [0, 3]},
         east_head: {move: [0, 3]}, arm: 70, weapon: -190, off_arm: -70, off_weapon: 190}
    62: {show: [west_yell], body: {move: [0, 3]}, arm: 62, weapon: -165, off_arm: -62, off_weapon: 165}
  windup-stomp:
    100: {all: -11, body: {turn: -3, move: [0, -2]}, west_head: -6, east_head: {turn: 26, move: [2, 3]},
          leg: {turn: -55, move: [6, -12]}, arm: -55, weapon: 55, off_arm: 35, off_weapon: -30}
  strike-stomp:
    33: {ease: in, show: [east_yell, west_shut], body: {move: [0, 6], scale: [109, 89]}, east_head: {turn: 8, move: [0, 4]},
         leg: {move: [5, 0]}, arm: -14, weapon: 35, off_arm: 14, off_weapon: -35}
    62: {body: {move: [0, 1], scale: [99, 102]}, leg: {move: [4, 0]}}
  windup-club:
    100: {all: -5, body: -7, west_head: 12, east_head: 16, arm: {turn: 55, move: [0, -3]}, weapon: 32, off_arm: 10,
          off_leg: {turn: 8, move: [-3, 0]}}
  strike-club:
    33: {ease: in, show: [east_yell], all: {turn: 5, move: [7, 0]}, body: 9, arm: -50, weapon: 135, off_arm: 25, off_leg: 20}
    62: {all: {turn: 3, move: [4, 0]}, body: 6, arm: -40, weapon: 125}
  windup-charge:
    100: {show: [east_shut], body: {turn: 10, move: [0, 6], scale: [105, 90]}, west_head: {turn: -25, move: [0, 6]},
          east_head: {turn: 14, move: [0, 12], scale: 114}, arm: 12, weapon: 100, off_arm: 25, off_weapon: -150,
          off_leg: {turn: 30, move: [-4, -4]}}
  strike-charge:
    17: {show: [east_shut, east_yell], all: -6, west_head: -30, east_head: {move: [0, 12], scale: 118}, arm: -70, weapon: 60,
         off_arm: -10, leg: {move: [0, -9]}}
    33: {show: [east_shut, east_yell], all: 8, west_head: 10, east_head: {turn: 10, move: [0, 12], scale: 118}, arm: 10,
         off_arm: 70, off_weapon: -60, off_leg: {move: [0, -9]}}
    62: {body: {move: [0, 4], scale: [106, 93]}, west_head: -15, east_head: {move: [0, 4]}}
  windup-throw:
    35: {show: [missile], hide: [off_weapon], body: {turn: -12, move: [0, 5]}, off_arm: -10}
    100: {show: [missile], hide: [off_weapon], all: -4, body: -3, west_head: 10, east_head: 10, off_arm: 118, arm: -10,
          weapon: 25, leg: {turn: -10, move: [0, -3]}}
  strike-throw:
    25: {ease: in, show: [west_yell, east_yell], hide: [off_weapon], all: 4, body: 10, off_arm: 225, weapon: 20}
    55: {hide: [off_weapon], all: 3, body: {turn: 9, move: [0, 3]}, off_arm: 295, weapon: 15}
    100: {off_arm: 360}
  windup-fall:
    100: {show: [west_yell, east_yell], all: {turn: -34, move: [12, -3]}, west_head: 26, east_head: 32, arm: -60, weapon: 130,
          off_arm: 85, off_weapon: -20, leg: 20, off_leg: 30}
  strike-fall:
    33: {ease: in, show: [west_shut, east_shut, west_yell, east_yell], all: {turn: -84, move: [44, -24], scale: [82, 100]},
         arm: -40, weapon: 60, off_arm: -30, leg: -45}
    100: {ease: out, show: [west_shut, east_shut], all: {turn: -78, move: [43, -27], scale: [88, 97]}, west_head: -10,
          east_head: 14, arm: 15, weapon: 130, off_arm: -35, off_weapon: 30, leg: -28}
  toppled:
    29: {show: [west_yell, east_yell], all: -18, arm: -75, weapon: 70, off_arm: 75, off_weapon: -40,
         leg: {turn: -45, move: [3, -6]}}
    75: {ease: in, show: [west_shut, east_shut, west_yell, east_yell], all: {turn: -84, move: [44, -24], scale: [82, 100]},
         arm: -40, weapon: 60, off_arm: -30, leg: -45}
    100: {ease: out, show: [west_shut, east_shut], all: {turn: -78, move: [43, -27], scale: [88, 97]}, west_head: -10,
          east_head: 14, arm: 15, weapon: 130, off_arm: -35, off_weapon: 30, leg: -28}
  # It aims at its rider, and clubs its other head.
  windup-swat:
    100: {show: [east_shut], body: 3, west_head: 14, east_head: {turn: 12, move: [0, 4]}, off_arm: 105, off_weapon: -115}
  strike-swat:
    33: {ease: in, show: [west_yell, east_shut, east_yell], body: {turn: 5, move: [0, 2]},
         east_head: {turn: 18, move: [2, 5], scale: [110, 82]}, off_arm: 160, off_weapon: -62}
    62: {show: [east_shut], body: 3, east_head: 12, off_arm: 145, off_weapon: -75}
  flinch:
    21: {ease: out, show: [west_shut, east_yell], body: {turn: -6, move: [0, 2], scale: [104, 95]}, west_head: -20, east_head: 16,
         arm: -18, weapon: 30, off_arm: 18, off_weapon: -30}
    62: {body: 2, west_head: 8, east_head: -8}
  stagger:
    0: {show: [west_shut, east_shut], body: {turn: -7, move: [0, 4], scale: [102, 94]}, west_head: {turn: -24, move: [0, 5]},
        east_head: {turn: -14, move: [0, 5]}, arm: 25, weapon: 95, off_arm: -15, off_weapon: -90, leg: -8, off_leg: 8}
    50: {show: [west_shut, east_shut], body: {turn: 7, move: [0, 4], scale: [102, 94]}, west_head: {turn: 14, move: [0, 5]},
         east_head: {turn: 24, move: [0, 5]}, arm: 15, weapon: 90, off_arm: -25, off_weapon: -95, leg: -8, off_leg: 8}
  ridden:
    0: {show: [west_yell], body: -3, west_head: -18, east_head: 8, off_arm: 75, off_weapon: -65, arm: -30, weapon: 30}
    50: {show: [east_yell], body: 3, west_head: -8, east_head: 18, off_arm: 30, off_weapon: -30, arm: -75, weapon: 65}
  # The heads part, crack together, and go down as one.
  death:
    17: {ease: out, show: [west_yell, east_yell], body: {scale: [98, 107]}, west_head: {turn: -32, move: [-3, 0]},
         east_head: {turn: 32, move: [3, 0]}, arm: -70, weapon: 90, off_arm: 70, off_weapon: -90}
    33: {ease: in, show: [west_shut, east_shut], west_head: {turn: 16, move: [2, 0], scale: [88, 106]},
         east_head: {turn: -16, move: [-2, 0], scale: [88, 106]}, arm: -30, weapon: 110, off_arm: 30, off_weapon: -110}
    50: {show: [west_shut, east_shut], all: 5, body: {turn: 4, move: [0, 7]}, west_head: {turn: -22, move: [0, 5]},
         east_head: {turn: 22, move: [0, 5]}, arm: 15, weapon: {turn: 110, fade: 100}, off_arm: -15,
         off_weapon: {turn: -110, fade: 100}, leg: -30, off_leg: 30}
    75: {ease: in, show: [west_shut, east_shut], hide: [weapon, off_weapon], all: {turn: -88, move: [44, -24], scale: [76, 100]},
         arm: -50, leg: -45}
    79: {drain: 20, hide: [all], show: [carcass, dust], carcass: {scale: [108, 115]}}
    100: {ease: out, drain: 45, hide: [all], show: [carcass, dust], carcass: {move: [0, -8], scale: [104, 122]},
          dust: {scale: 135, fade: 100}}
