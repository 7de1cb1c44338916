name: A piton hurts what is climbed
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {hero: climber, pack: [piton]}
spawn:
  - {kind: lump, at: [2, 1]}
steps:
  - skill hook 2 1
  - expect: {creatures: [{health: 36}]}
  - wait
  - expect: {creatures: [{health: 36}]}
