# yaml-language-server: $schema=../../../schemas/rig.json
faces: west
cameo: {corner: [0, 2], size: 64}
pieces:
  body: {pivot: [54, 60]}
  far_wing: {parent: body, pivot: [58, 46], if_whole: wings}
  wing: {parent: body, pivot: [60, 46], if_whole: wings}
  wing_stumps: {parent: body, if_broken: wings}
  far_legs: {parent: body, pivot: [47, 70]}
  legs: {parent: body, pivot: [52, 72]}
  arm: {parent: body, pivot: [40, 66]}
  abdomen: {parent: body, pivot: [68, 62]}
  sting: {parent: abdomen, if_whole: sting}
  sting_stump: {parent: abdomen, if_broken: sting}
  sac: {parent: abdomen, pivot: [95, 81], if_whole: honey_sac}
  sac_wound: {parent: abdomen, if_broken: honey_sac}
  head: {parent: body, pivot: [33, 46]}
  eyes_shut: {parent: head, hidden: true}
  dead_eye: {parent: head, hidden: true}
  crown: {parent: head, pivot: [26, 29], if_whole: crown}
  head_wound: {parent: head, if_broken: crown}
clips:
  rest:
    25: {wing: -14, far_wing: 10}
    50: {all: {move: [0, -2]}, abdomen: 3, legs: 5, sac: {scale: 106}}
    75: {all: {move: [0, -1]}, wing: -14, far_wing: 10}
  walk:
    25: {body: 5, wing: -26, far_wing: 18, legs: 14}
    50: {all: {move: [0, -3]}, body: 7, wing: 8, legs: 20, far_legs: 16}
    75: {body: 4, wing: -26, far_wing: 18, legs: 12}
  windup:
    100: {all: {move: [-6, -3]}, body: -10, head: -14, arm: -55, wing: 14}
  strike:
    33: {ease: in, all: {move: [10, 1]}, body: 12, head: 10, arm: 35, legs: 25, wing: -25}
  windup-throw:
    100: {body: -7, head: -26, abdomen: {scale: 106}, sac: {scale: 140}, arm: -30}
  strike-throw:
    33: {ease: in, all: {move: [4, 0]}, body: 8, head: {turn: 14, move: [4, 0]}, abdomen: {scale: 94}, sac: {scale: 75}}
  windup-stomp:
    100: {all: {move: [0, -8]}, wing: {turn: 35, scale: 115}, far_wing: {turn: 30, scale: 115}, legs: -18}
  strike-stomp:
    33: {ease: in, all: {move: [0, 3]}, wing: {turn: -50, scale: 120}, far_wing: -70, legs: 15}
    60: {wing: 20, far_wing: 15}
  windup-sting:
    100: {all: {move: [-5, -6]}, body: 8, abdomen: 26, head: 8, wing: 18}
  strike-sting:
    33: {ease: in, all: {move: [12, -8]}, body: -26, abdomen: -42, head: 25, legs: -30, wing: -15}
    60: {all: {move: [8, -5]}, body: -18, abdomen: -30, head: 18}
  stagger:
    0: {show: [eyes_shut], all: {move: [0, 6]}, body: 6, head: 18, crown: 14, wing: -30, far_wing: -40, legs: -25}
    50: {show: [eyes_shut], all: {move: [0, 7]}, body: 3, head: 10, crown: -6, wing: -24, far_wing: -34, legs: -28}
  ridden:
    0: {body: -5, head: -20, arm: -70, wing: -18}
    50: {body: 3, head: -12, arm: -45, abdomen: -8, wing: 8}
  toppled:
    100: {ease: in, show: [eyes_shut], all: {move: [0, 2]}, body: -3, abdomen: {turn: 6}, head: {turn: 20, move: [-1, 0]},
          crown: {turn: 18}, wing: -12, far_wing: -20, legs: {turn: -38, scale: 90}, far_legs: {turn: 32, scale: 90}, arm: 35,
          ground_shadow: {move: [0, -7], scale: [115, 220]}}
  death:
    28: {ease: out, show: [eyes_shut], all: {move: [0, -10]}, body: -20, head: -25, arm: -80, wing: 30, far_wing: 30}
    100: {ease: in, drain: 50, show: [dead_eye], all: {move: [0, 1]}, body: -4, abdomen: {turn: -6}, head: {turn: -26},
          crown: {turn: -24, move: [-2, 0]}, wing: -14, far_wing: -22, legs: {turn: -35, scale: [100, 75]},
          far_legs: {turn: -40, scale: [100, 75]}, arm: 40, ground_shadow: {move: [0, -7], scale: [115, 220]}}
