name: A jester's mask turns foes on one another
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
  biter: {glyph: b, health: 20, damage: 1, ai: chase}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [jester_mask]}
spawn:
  - {kind: lump, at: [2, 1]}
  - {kind: biter, at: [0, 3]}
steps:
  - skill dive 2 1
  - expect: {says: The lump turns on the biter}
