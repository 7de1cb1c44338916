name: A barrel rolls and spills
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@.........', '..........', '..........']
spawn: [{kind: post, at: [8, 1]}, {kind: oil_barrel, at: [1, 1]}]
steps:
  - move e
  - expect: {props: 0, map: ["..]]]]]...", "..]]]]]...", "..]]]]]...", "..]]]]]..."]}
