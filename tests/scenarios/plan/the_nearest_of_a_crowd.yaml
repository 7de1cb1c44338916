name: In a crowd too large for all to plan, the nearest digs although it was spawned last
creatures:
  m: {glyph: m, health: 5, damage: 1, ai: chase, traits: [smashes]}
map: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X@#.......................................................................X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
spawn: [
  {kind: m, at: [70, 1]}, {kind: m, at: [69, 1]}, {kind: m, at: [68, 1]}, {kind: m, at: [67, 1]},
  {kind: m, at: [66, 1]}, {kind: m, at: [65, 1]}, {kind: m, at: [64, 1]}, {kind: m, at: [63, 1]},
  {kind: m, at: [62, 1]}, {kind: m, at: [61, 1]}, {kind: m, at: [60, 1]}, {kind: m, at: [59, 1]},
  {kind: m, at: [58, 1]}, {kind: m, at: [57, 1]}, {kind: m, at: [56, 1]}, {kind: m, at: [55, 1]},
  {kind: m, at: [54, 1]}, {kind: m, at: [53, 1]}, {kind: m, at: [52, 1]}, {kind: m, at: [51, 1]},
  {kind: m, at: [50, 1]}, {kind: m, at: [49, 1]}, {kind: m, at: [48, 1]}, {kind: m, at: [47, 1]},
  {kind: m, at: [46, 1]}, {kind: m, at: [45, 1]}, {kind: m, at: [44, 1]}, {kind: m, at: [43, 1]},
  {kind: m, at: [42, 1]}, {kind: m, at: [41, 1]}, {kind: m, at: [40, 1]}, {kind: m, at: [39, 1]},
  {kind: m, at: [38, 1]}, {kind: m, at: [37, 1]}, {kind: m, at: [36, 1]}, {kind: m, at: [35, 1]},
  {kind: m, at: [34, 1]}, {kind: m, at: [33, 1]}, {kind: m, at: [32, 1]}, {kind: m, at: [31, 1]},
  {kind: m, at: [30, 1]}, {kind: m, at: [29, 1]}, {kind: m, at: [28, 1]}, {kind: m, at: [27, 1]},
  {kind: m, at: [26, 1]}, {kind: m, at: [25, 1]}, {kind: m, at: [24, 1]}, {kind: m, at: [23, 1]},
  {kind: m, at: [22, 1]}, {kind: m, at: [21, 1]}, {kind: m, at: [20, 1]}, {kind: m, at: [19, 1]},
  {kind: m, at: [18, 1]}, {kind: m, at: [17, 1]}, {kind: m, at: [16, 1]}, {kind: m, at: [15, 1]},
  {kind: m, at: [14, 1]}, {kind: m, at: [13, 1]}, {kind: m, at: [12, 1]}, {kind: m, at: [11, 1]},
  {kind: m, at: [10, 1]}, {kind: m, at: [9, 1]}, {kind: m, at: [8, 1]}, {kind: m, at: [7, 1]},
  {kind: m, at: [6, 1]}, {kind: m, at: [5, 1]}, {kind: m, at: [4, 1]}, {kind: m, at: [3, 1]},
]
steps:
  - wait 3
  - expect: {player: {health: 9}}
