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
