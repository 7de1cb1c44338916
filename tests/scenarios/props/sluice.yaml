name: A sluice washes things away and floods the ground
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [4, 1]}, {kind: sluice, at: [1, 1]}]
steps:
  - move e
  - expect: {creatures: [{at: [7, 1]}], map: ["~~~~......", "..~~......", "~~~~......", "~~~~......"]}
