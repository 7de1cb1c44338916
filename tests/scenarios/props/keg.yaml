name: A kicked keg rolls, leaves time to step back, and sets off the next
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [6, 1]}, {kind: powder_keg, at: [1, 1]}, {kind: powder_keg, at: [6, 3]}]
steps:
  - move e
  - expect: {marks: [{turns: 1}], props: [{at: [4, 1]}, {}]}
  - wait
  - expect: {props: 0, creatures: [{health: 26}], player: {health: 10}}
