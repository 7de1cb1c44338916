name: A branding iron burns the mount, and not the rider
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {hero: climber, pack: [branding_iron]}
spawn:
  - {kind: lump, at: [2, 1]}
steps:
  - skill hook 2 1
  - expect: {creatures: [{health: 37}], player: {health: 7}}
