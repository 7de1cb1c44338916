name: A fin charm washes back what hurts the hero
creatures:
  biter: {glyph: b, health: 20, damage: 1, ai: chase}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [fin_charm]}
spawn:
  - {kind: biter, at: [2, 1]}
steps:
  - wait
  - expect: {player: {health: 10}, creatures: [{at: [6, 1]}]}
