name: A plated giant throws a blow back, and a keg topples it
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still, traits: [climbable]}
map: |
  ........
  ....@...
  ........
  ........
spawn:
  - {kind: lump, at: [5, 1], variant: plated}
  - {kind: powder_keg, at: [4, 2]}
steps:
  - move e
  - expect: {player: {at: [2, 1]}, creatures: [{health: 19, statuses: []}]}
  - move s
  - move e
  - move e
  - move w 3
  - expect: {creatures: [{statuses: [toppled]}]}
