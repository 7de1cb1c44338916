# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [sidler]
pivot: [48, 57]
pieces:
  west_hind_leg: {pivot: [28, 36]}
  east_hind_leg: {pivot: [68, 36]}
  west_leg: {pivot: [28, 42]}
  east_leg: {pivot: [68, 42]}
  west_foreleg: {pivot: [34, 47]}
  east_foreleg: {pivot: [62, 47]}
  body: {pivot: [48, 44]}
  back_plate: {parent: body, pivot: [48, 22], if_whole: bell}
  soft_back: {parent: body, if_broken: bell}
  shell: {parent: body}
  cracks: {parent: body, if_broken: shell}
  west_mandible: {parent: body, pivot: [41, 45]}
  east_mandible: {parent: body, pivot: [55, 45]}
  west_eye: {parent: body, pivot: [42, 41]}
  east_eye: {parent: body, pivot: [54, 41]}
  west_lid: {parent: west_eye, hidden: true}
  east_lid: {parent: east_eye, hidden: true}
  foam: {parent: body, pivot: [48, 50], hidden: true}
  west_arm: {parent: body, pivot: [29, 33]}
  east_arm: {parent: body, pivot: [67, 33]}
  west_claw: {parent: west_arm, pivot: [16, 26], if_whole: claws}
  east_claw: {parent: east_arm, pivot: [80, 26], if_whole: claws}
  west_pincer: {parent: west_claw, pivot: [20.5, 16]}
  east_pincer: {parent: east_claw, pivot: [75.5, 16]}
  west_stump: {parent: west_arm, if_broken: claws}
  east_stump: {parent: east_arm, if_broken: claws}
  carcass: {hidden: true}
clips:
  windup-toll:
    100: {body: -4, back_plate: -20, west_arm: 15, east_arm: -15}
  strike-toll:
    25: {ease: in, show: [west_lid, east_lid], body: 4, back_plate: {turn: 20, scale: 108}}
    55: {show: [west_lid, east_lid], body: -2, back_plate: -12}
    80: {back_plate: 6}
  windup-shot:
    100: {body: -6, east_arm: -30, east_pincer: 25}
  strike-shot:
    33: {ease: in, all: {move: [6, 0]}, body: 8, east_arm: {turn: 70, move: [6, 0]}, east_pincer: -20}
  toppled:
    25: {body: {turn: 6, move: [0, -7]}, west_arm: 20, east_arm: -20, west_pincer: 40, east_pincer: -40,
         west_eye: {turn: -20, move: [0, -5]}, east_eye: {turn: 20, move: [0, -5]}}
    75: {ease: in, show: [west_lid, east_lid], all: {scale: [106, 93]}, west_arm: -50, east_arm: 50, west_claw: -35, east_claw: 35,
         west_hind_leg: 45, east_hind_leg: -45, west_leg: 48, east_leg: -48, west_foreleg: 62, east_foreleg: -62, west_eye: -60,
         east_eye: 60, ground_shadow: {move: [0, -4]}}
    100: {ease: out, show: [west_lid, east_lid], all: {move: [0, -1], scale: [102, 105]}, west_arm: -46, east_arm: 46, west_claw: -35,
          east_claw: 35, west_pincer: 20, east_pincer: -20, west_hind_leg: 30, east_hind_leg: -30, west_leg: 36, east_leg: -36,
          west_foreleg: 55, east_foreleg: -55, west_eye: -50, east_eye: 50, ground_shadow: {move: [0, -4]}}
  death:
    21: {ease: out, show: [foam], body: {move: [0, -8]}, west_arm: 26, east_arm: -26, west_claw: {scale: 112}, east_claw: {scale: 112},
         west_pincer: 50, east_pincer: -50, west_eye: {turn: -25, move: [0, -6]}, east_eye: {turn: 25, move: [0, -6]}, west_mandible: 45,
         east_mandible: -45, west_leg: -12, east_leg: 12, west_hind_leg: -16, east_hind_leg: 16}
    38: {show: [west_lid, east_lid], all: {turn: 55, move: [-22, -38], scale: 90}, west_arm: -10, east_arm: 10, west_hind_leg: 30,
         east_hind_leg: -30, west_leg: 25, east_leg: -25, west_foreleg: 30, east_foreleg: -30, ground_shadow: {scale: 70}}
    62: {ease: none, show: [west_lid, east_lid], all: {turn: 180, move: [0, -48], scale: [92, 70]}, west_arm: -30, east_arm: 30,
         west_claw: -40, east_claw: 40, west_hind_leg: -40, east_hind_leg: 40, west_leg: -40, east_leg: 40, west_foreleg: -35,
         east_foreleg: 35}
    63: {drain: 10, hide: [all], show: [carcass, ground_shadow], all: {scale: [106, 85]}}
    75: {drain: 20, hide: [all], show: [carcass, ground_shadow], all: {turn: 7, move: [0, -3]}}
    87: {drain: 35, hide: [all], show: [carcass, ground_shadow], all: -4}
    100: {drain: 45, hide: [all], show: [carcass, ground_shadow], carcass: {move: [0, -3], scale: [104, 110]},
          ground_shadow: {move: [0, -4]}}
