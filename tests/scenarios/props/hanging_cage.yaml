name: A cage pins what it lands on
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [4, 1]}, {kind: bell, at: [1, 1]}, {kind: hanging_cage, at: [4, 2]}]
steps:
  - move e
  - wait
  - expect: {creatures: [{health: 37, statuses: [stunned, held]}]}
