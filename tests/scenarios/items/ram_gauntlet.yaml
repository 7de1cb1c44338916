name: A ram's gauntlet sends what is shoved flying
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [ram_gauntlet]}
spawn:
  - {kind: mite, at: [2, 1]}
steps:
  - shove e
  - expect: {creatures: [{at: [7, 1]}]}
