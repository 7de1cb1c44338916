name: A dart of madness turns a foe on its fellow, and is kept if there is none
creatures:
  biter: {glyph: b, health: 20, damage: 1, ai: chase}
  gnat: {glyph: n, health: 1, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [madness_dart]}
spawn:
  - {kind: biter, at: [5, 1]}
  - {kind: gnat, at: [6, 1]}
steps:
  - use madness_dart 5 1
  - expect: {creatures: 1}
  - use madness_dart 5 1
  - expect: {turn: 1, player: {pack: [{uses: 1}]}}
