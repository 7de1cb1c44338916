# yaml-language-server: $schema=../../../schemas/rig.json
faces: west
borrows: [quadruped]
pivot: [112, 120]
cameo: {corner: [-2, 4], size: 100}
pieces:
  far_foreleg: {pivot: [76, 80]}
  far_hind_leg: {pivot: [143, 80]}
  hind_leg: {pivot: [161, 80]}
  hind_band: {parent: hind_leg, if_whole: hind_leg}
  hind_wound: {parent: hind_leg, if_broken: hind_leg}
  foreleg: {pivot: [82, 78]}
  fore_band: {parent: foreleg, if_whole: foreleg}
  fore_wound: {parent: foreleg, if_broken: foreleg}
  body: {pivot: [115, 80]}
  tail: {parent: body, pivot: [173, 57]}
  barding: {parent: body, if_whole: harness}
  heart: {parent: body, if_broken: harness}
  head: {parent: body, pivot: [66, 48]}
  eyes_shut: {parent: head, hidden: true}
  faceplate: {parent: head, if_whole: head}
  head_wound: {parent: head, if_broken: head}
  ear: {parent: head, pivot: [64, 34]}
  trunk: {parent: head, pivot: [38, 65]}
  trunk_tip: {parent: trunk, pivot: [37.5, 88]}
  missile: {parent: trunk_tip, hidden: true}
  tusk: {parent: head, if_whole: tusks}
  far_tusk: {parent: head, if_whole: tusks}
  tusk_stump: {parent: head, if_broken: tusks}
  dead_eye: {parent: head, hidden: true}
  pool: {grounded: true, hidden: true, pivot: [48, 118]}
clips:
  rest:
    50: {body: {move: [0, -0.6], scale: [100, 102]}, head: 1.5, ear: 7, trunk: -5, trunk_tip: -10, tail: 8}
  sleep:
    0: {show: [eyes_shut], all: {move: [0, 15]}, head: -2, trunk: -32, trunk_tip: -38, tail: -8, foreleg: -72, far_foreleg: -78,
        hind_leg: -72, far_hind_leg: -76}
    50: {show: [eyes_shut], all: {move: [0, 15]}, body: {scale: [100, 104]}, head: -3, trunk: -32, trunk_tip: -48, foreleg: -72,
         far_foreleg: -78, hind_leg: -72, far_hind_leg: -76}
  # It gores: the tusks go down, and then up.
  windup-sweep:
    100: {all: {move: [-5, 0]}, body: {turn: 4, move: [0, 3]}, head: {turn: 24, move: [0, 3]}, ear: 18, trunk: 20, trunk_tip: 30,
          tail: 35, foreleg: -16, far_foreleg: -22, hind_leg: -8, far_hind_leg: -8}
  strike-sweep:
    33: {ease: in, all: {turn: -5, move: [9, -3]}, head: {turn: -34, move: [3, -2]}, ear: -10, trunk: -20, trunk_tip: -35,
         foreleg: 14, far_foreleg: -14, hind_leg: 24, far_hind_leg: 20}
    58: {all: {turn: -3, move: [6, -2]}, head: -26, trunk: -35, trunk_tip: -50, foreleg: 10, hind_leg: 16, far_hind_leg: 14}
  windup-kick:
    100: {all: {turn: 4, move: [3, -1]}, head: -7, ear: 20, tail: 70, foreleg: -2, hind_leg: {turn: -42, move: [0, -4]},
          far_hind_leg: {turn: -2, move: [0, 2]}}
  strike-kick:
    33: {ease: in, all: {turn: 11, move: [2, -6]}, head: -6, trunk: -25, tail: 100, foreleg: -12, far_foreleg: -18,
         hind_leg: {turn: 76, move: [-8, 0]}, far_hind_leg: {turn: 55, move: [-6, 0]}}
    58: {all: {turn: 7, move: [1, -4]}, tail: 60, foreleg: -8, far_foreleg: -10, hind_leg: 50, far_hind_leg: 30}
  windup-breath:
    100: {show: [eyes_shut], body: {scale: [102, 107]}, head: 5, ear: 20, trunk: 25, trunk_tip: 60, tail: 20}
  strike-breath:
    25: {ease: in, all: {turn: -4, move: [0, -2]}, head: -22, ear: {turn: 25, scale: 125}, trunk: -62, trunk_tip: 10, tail: 60}
    70: {all: {turn: -4, move: [0, -2]}, head: -25, ear: {turn: 18, scale: 120}, trunk: -68, trunk_tip: 0, tail: 45}
  windup-throw:
    35: {show: [missile], body: 3, head: 9, trunk: -15}
    100: {show: [missile], all: {turn: -3, move: [-3, -1]}, head: -22, trunk: -105, trunk_tip: -45, tail: 25}
  strike-throw:
    33: {ease: in, all: {move: [3, 0]}, head: 4, trunk: -60, trunk_tip: 35, foreleg: 6, hind_leg: 6}
    62: {head: 6, trunk: -10, trunk_tip: 30}
  windup-swat:
    100: {head: -14, ear: 15, trunk: -95, trunk_tip: -30}
  strike-swat:
    33: {ease: in, show: [eyes_shut], head: -38, trunk: {turn: -135, scale: [100, 135]}, trunk_tip: -55}
    58: {head: -28, trunk: {turn: -125, scale: [100, 120]}, trunk_tip: -40}
  windup-scrape:
    100: {all: {move: [-8, 0]}, body: {scale: [98, 104]}, head: -6, foreleg: -18, far_foreleg: -18, hind_leg: -18, far_hind_leg: -18}
  strike-scrape:
    33: {show: [eyes_shut], all: {move: [9, 0]}, head: 8, foreleg: 20, far_foreleg: 20, hind_leg: 20, far_hind_leg: 20}
    67: {show: [eyes_shut], all: {move: [-5, 0]}, head: -5, foreleg: -12, far_foreleg: -12, hind_leg: -12, far_hind_leg: -12}
  # A leg has given way.
  windup-fall:
    100: {all: {turn: 8, move: [0, 5]}, head: -18, ear: 22, trunk: -55, trunk_tip: -40, tail: 50, foreleg: 48, far_foreleg: -35,
          hind_leg: -8, far_hind_leg: -8}
  strike-fall:
    33: {ease: in, show: [eyes_shut], all: {move: [0, 17], scale: [104, 90]}, trunk: -50, trunk_tip: -25, tail: 60, foreleg: -82,
         far_foreleg: -92, hind_leg: 80, far_hind_leg: 88}
    100: {ease: out, show: [eyes_shut], all: {move: [0, 16]}, trunk: -38, trunk_tip: -35, foreleg: -76, far_foreleg: -86,
          hind_leg: 74, far_hind_leg: 82}
  toppled:
    29: {all: {turn: 7, move: [0, 5]}, head: -16, trunk: -55, trunk_tip: -40, tail: 45, foreleg: -35, far_foreleg: -45}
    75: {ease: in, show: [eyes_shut], all: {move: [0, 7], scale: [104, 94]}, trunk: -50, trunk_tip: -25, tail: 60, foreleg: -82,
         far_foreleg: -92, hind_leg: 80, far_hind_leg: 88, ground_shadow: {move: [0, -8]}}
    100: {ease: out, show: [eyes_shut], all: {move: [0, 6], scale: [100, 104]}, trunk: -38, trunk_tip: -35, foreleg: -76,
          far_foreleg: -86, hind_leg: 74, far_hind_leg: 82, ground_shadow: {move: [0, -8]}}
  death:
    25: {ease: out, show: [eyes_shut], all: {turn: -16, move: [-8, -11]}, head: -18, ear: 25, trunk: -70, trunk_tip: -20, tail: 40,
         foreleg: -35, far_foreleg: -55, hind_leg: 16, far_hind_leg: 16}
    54: {ease: in, show: [eyes_shut], all: {turn: 8, move: [0, 6]}, head: -12, trunk: -60, trunk_tip: -50, tail: 45, foreleg: 60,
         far_foreleg: 70, hind_leg: -6}
    73: {ease: in, drain: 15, show: [eyes_shut], all: {move: [0, 3], scale: [100, 101]}, head: -8, ear: 25, trunk: -45, trunk_tip: -30,
         tail: 40, foreleg: -45, far_foreleg: -55, hind_leg: 35, far_hind_leg: 45, ground_shadow: {move: [0, -9]}, pool: {move: [0, -7]}}
    100: {ease: out, drain: 45, show: [dead_eye, pool], all: {move: [0, 6], scale: [100, 104]}, head: {turn: -4, move: [0, 7]}, ear: -8,
          trunk: -48, trunk_tip: -40, tail: -8, foreleg: -76, far_foreleg: -86, hind_leg: 76, far_hind_leg: 84,
          ground_shadow: {move: [0, -9]}, pool: {move: [0, -7]}}
