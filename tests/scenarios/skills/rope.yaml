name: The tinker trips a giant
creatures: {lump: {glyph: L, size: 2x2, health: 20, damage: 1, ai: chase}}
map: ['@.......', '........']
player: {hero: tinker}
spawn: [{kind: lump, at: [5, 0]}]
steps:
  - skill trip_rope 1 0
  - wait
  - expect: {creatures: [{health: 17, statuses: [toppled]}]}
