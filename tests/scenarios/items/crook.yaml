name: A shepherd's crook trades places with a small foe
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [crook]}
spawn:
  - {kind: mite, at: [2, 1]}
steps:
  - move e
  - expect: {player: {at: [2, 1]}, creatures: [{at: [1, 1], health: 17}]}
