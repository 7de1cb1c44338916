name: Slag burns one giant, and not another that is fireproof
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still, traits: [climbable]}
  ingot: {extends: lump, traits: [fireproof]}
map: |
  @.......
  ..|||||.
spawn:
  - {kind: lump, at: [2, 0]}
  - {kind: ingot, at: [5, 0]}
steps:
  - wait
  - expect: {creatures: [{health: "<20"}, {health: 20}]}
