name: A snow globe ices the ground round a toppled giant
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [snow_globe, bolas]}
spawn:
  - {kind: lump, at: [4, 1]}
steps:
  - use bolas 4 1
  - expect: {map: ["...1111..", "...1..1..", "...1..1..", "...1111.."]}
