name: A crash brings down what hangs nearby, after a warning
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [4, 1]}, {kind: pillar, at: [1, 1]}, {kind: stalactite, at: [4, 2]}]
steps:
  - move e
  - expect: {marks: 1}
  - wait
  - expect: {props: 0, creatures: [{health: 24}]}
