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
  back_plate: {parent: body, if_whole: shell}
  soft_back: {parent: body, if_broken: shell}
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
