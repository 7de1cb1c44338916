name: A sabre springs back after a blow
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [sabre]}
spawn:
  - {kind: mite, at: [2, 1]}
steps:
  - move e
  - expect: {player: {at: [0, 1]}, creatures: [{health: 17}]}
