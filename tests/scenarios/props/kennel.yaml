name: A kennel frees an ally
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [4, 1]}, {kind: kennel, at: [1, 1]}]
steps:
  - move e
  - expect: {props: 0, creatures: [{}, {kind: hound, ally: true}]}
