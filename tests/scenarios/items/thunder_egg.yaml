name: A thunder egg hurts all round a toppled giant
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [thunder_egg, bolas]}
spawn:
  - {kind: lump, at: [2, 1]}
  - {kind: mite, at: [5, 1]}
steps:
  - use bolas 2 1
  - expect: {player: {health: 10}, creatures: [{health: 36}, {health: 18}]}
