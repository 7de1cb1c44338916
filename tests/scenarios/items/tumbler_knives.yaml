name: A tumbler's knives carry the hero under a giant
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [tumbler_knives]}
spawn:
  - {kind: lump, at: [2, 1]}
steps:
  - move e
  - expect: {player: {at: [4, 1]}, creatures: [{health: 37}]}
