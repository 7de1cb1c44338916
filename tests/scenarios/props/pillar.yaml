name: A pillar topples away from the blow
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [4, 1]}, {kind: pillar, at: [1, 1]}]
steps:
  - move e
  - expect: {props: 0, creatures: [{health: 32, statuses: [toppled]}], player: {at: [0, 1]}}
