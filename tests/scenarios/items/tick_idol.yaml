name: A tick idol hurts the mount each turn
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {hero: climber, pack: [tick_idol]}
spawn:
  - {kind: lump, at: [2, 1]}
steps:
  - skill hook 2 1
  - expect: {creatures: [{health: 38}]}
  - wait
  - expect: {creatures: [{health: 36}]}
  - move w
  - wait
  - expect: {creatures: [{health: 36}]}
