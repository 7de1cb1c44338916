name: Bellows add to burning, and do not answer themselves
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.;.....
  .........
  .........
player: {pack: [bellows]}
spawn:
  - {kind: mite, at: [3, 1]}
steps:
  - wait
  - expect: {creatures: [{health: 17}]}
