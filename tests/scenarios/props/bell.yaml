name: A bell draws a giant away
creatures: {lump: {glyph: L, size: 2x2, health: 20, damage: 1}}
map: ['@.........', '..........']
spawn: [{kind: bell, at: [1, 0]}, {kind: lump, at: [5, 0]}]
steps:
  - move e
  - wait 4
  - expect: {says: The lump turns on the bell, player: {health: 10}, props: 1}
