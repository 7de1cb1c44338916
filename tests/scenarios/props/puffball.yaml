name: A puffball stuns all round where it bursts
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [6, 1]}, {kind: puffball, at: [1, 1]}]
steps:
  - move e
  - expect: {creatures: [{statuses: [stunned]}], player: {statuses: []}}
