name: A thimble shrinks a giant that rages
creatures:
  rager: {glyph: R, size: 2x2, health: 40, damage: 1, speed: slow, rage: {after: 1, every: 20, drops: [falling_stones]}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [thimble]}
spawn:
  - {kind: rager, at: [7, 1]}
steps:
  - wait 3
  - expect: {creatures: [{cells: 1}]}
