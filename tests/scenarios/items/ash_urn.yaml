name: An ash urn sets burning those near a kill
creatures:
  gnat: {glyph: n, health: 1, ai: still}
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [ash_urn]}
spawn:
  - {kind: gnat, at: [2, 1]}
  - {kind: mite, at: [4, 1]}
steps:
  - move e
  - wait 9
  - expect: {player: {health: 10}, creatures: [{health: 16}]}
