name: A ballista fires once, through all in line
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [4, 1]}, {kind: ballista, at: [1, 1]}, {kind: orc, at: [8, 1]}]
steps:
  - move e
  - expect: {props: 0, creatures: [{health: 31}]}
