name: A body too large for a corridor makes way for one that fits
creatures:
  lump: {glyph: L, size: 2x2, health: 5, damage: 1, ai: chase}
  nipper: {glyph: n, health: 5, damage: 1, ai: chase}
map: |
  ......####
  ......####
  .........@
  ......####
  ......####
spawn:
  - {kind: lump, at: [4, 1]}
  - {kind: nipper, at: [0, 2]}
steps:
  - wait 12
  - expect: {creatures: [{at: [4, ">0"]}, {at: [8, 2]}]}
