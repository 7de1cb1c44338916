name: A frost mitten freezes what is shoved
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [frost_mitten]}
spawn:
  - {kind: mite, at: [2, 1]}
steps:
  - shove e
  - move e 2
  - expect: {creatures: [{health: 16}]}
