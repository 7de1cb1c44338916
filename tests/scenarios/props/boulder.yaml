name: A boulder rolls until it hits something
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [6, 1]}, {kind: boulder, at: [1, 1]}]
steps:
  - move e
  - expect: {props: 0, creatures: [{health: 30, at: [8, 1]}]}
