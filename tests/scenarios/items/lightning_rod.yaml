name: A lightning rod turns a giant's rage on itself
creatures:
  rager: {glyph: R, size: 2x2, health: 40, damage: 1, speed: slow, rage: {after: 1, every: 20, drops: [falling_stones]}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [lightning_rod]}
spawn:
  - {kind: rager, at: [7, 1]}
steps:
  - wait 3
  - expect: {creatures: [{health: 34}]}
