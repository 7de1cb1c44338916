# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  root: {pivot: [16, 30]}
  west_leaf: {pivot: [13, 27]}
  east_leaf: {pivot: [19, 27]}
  pod: {pivot: [16, 25]}
  west_petal: {parent: pod, pivot: [11, 14]}
  east_petal: {parent: pod, pivot: [21, 14]}
  mouth: {parent: pod, pivot: [16, 17]}
  thorn: {parent: pod, hidden: true}
clips:
  rest:
    33: {pod: 4, west_petal: 7, east_petal: -7, mouth: {scale: [100, 84]}}
    67: {pod: -4, west_leaf: 6, east_leaf: -6}
  sleep:
    0: {pod: {turn: 12, scale: 92}, west_petal: 38, east_petal: -38, mouth: {scale: [90, 25]}}
    50: {pod: {turn: 10, scale: 96}, west_petal: 34, east_petal: -34, mouth: {scale: [90, 30]}}
  walk: rest
  windup:
    100: {show: [thorn], pod: {turn: -22, scale: 122}, west_petal: {turn: -12, scale: 130}, east_petal: {turn: 12, scale: 130},
          mouth: {scale: 68}, west_leaf: 20, east_leaf: -20}
  strike:
    33: {ease: in, pod: {turn: 22, scale: [88, 112]}, west_petal: 30, east_petal: -30, mouth: {scale: 115}}
    62: {pod: -6}
  flinch:
    20: {ease: out, pod: {turn: -14, scale: [112, 84]}, west_petal: 30, east_petal: -30, mouth: {scale: [100, 40]},
         west_leaf: 22, east_leaf: -22}
  stagger:
    0: {pod: -18, west_petal: -35, east_petal: 35, mouth: {scale: [100, 55]}}
    50: {pod: 18, west_petal: -42, east_petal: 42, mouth: {scale: [100, 65]}}
  ridden: stagger
  toppled:
    100: {ease: in, pod: {turn: 55, scale: [80, 95]}, west_petal: -35, east_petal: 35, mouth: {scale: [100, 50]}}
  # It wilts, and drops its petals.
  death:
    21: {ease: out, pod: {scale: [105, 128]}, west_petal: {turn: 15, scale: 125}, east_petal: {turn: -15, scale: 125},
         mouth: {scale: 115}, west_leaf: 30, east_leaf: -30}
    58: {drain: 35, pod: {turn: 22, scale: [95, 85]}, west_petal: {turn: -50, move: [-6, 6]},
         east_petal: {turn: 50, move: [6, 6]}, mouth: {scale: [100, 55]}}
    100: {drain: 75, pod: {turn: 12, move: [0, 12], scale: [92, 50]}, west_petal: {turn: -85, move: [-14, 22]},
          east_petal: {turn: 85, move: [14, 22]}, mouth: {scale: [100, 30]}, west_leaf: {turn: -8, scale: 80},
          east_leaf: {turn: 8, scale: 80}, root: {scale: [100, 50]}}
