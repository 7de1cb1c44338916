name: A giant slips on the ice from an urn
creatures: {lump: {glyph: L, size: 2x2, health: 20, damage: 1, ai: chase}}
map: ['@...........', '............']
spawn: [{kind: frost_urn, at: [1, 0]}, {kind: lump, at: [9, 0]}]
steps:
  - move e
  - wait 2
  - expect: {creatures: [{health: 18, statuses: [toppled]}]}
