name: A giant turns on whoever toppled the pillar on it
creatures:
  lump: {glyph: L, size: 2x2, health: 40, traits: [grudges, sleeps], sight: 1}
  thrower: {glyph: t, health: 9, attacks: [{kind: throw, range: 3, radius: 1, effect: {damage: 1}}]}
map: ['.......', '.@.....', '.......']
spawn: [{kind: thrower, at: [0, 0]}, {kind: pillar, at: [2, 0]}, {kind: lump, at: [5, 0]}]
steps:
  - wait 3
  - expect: {says: The lump turns on the thrower}
