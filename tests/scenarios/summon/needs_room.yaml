name: A summons appears only where it fits, and no more than its limit
creatures:
  lump: {glyph: L, size: 2x2, health: 5, ai: still}
  mite: {glyph: m, health: 5, ai: still}
  caller: {glyph: c, health: 5, ai: chase, traits: [guards], spell: {every: 2, effect: {summon: lump}}}
  breeder: {glyph: b, health: 5, ai: chase, traits: [guards], spell: {every: 2, most: 1, effect: {summon: mite}}}
map: |
  .....@.....
spawn:
  - {kind: caller, at: [1, 0]}
  - {kind: breeder, at: [9, 0]}
steps:
  - wait 9
  - expect: {picture: [".c...@..mb."]}
