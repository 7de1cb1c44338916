name: A thorn mantle hurts what strikes the hero
creatures:
  biter: {glyph: b, health: 20, damage: 1, ai: chase}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [thorn_mantle]}
spawn:
  - {kind: biter, at: [2, 1]}
steps:
  - wait
  - expect: {creatures: [{health: 18}]}
