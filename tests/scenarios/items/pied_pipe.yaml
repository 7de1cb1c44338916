name: A pied pipe wins over what is shoved
creatures:
  biter: {glyph: b, health: 20, damage: 1, ai: chase}
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [pied_pipe]}
spawn:
  - {kind: biter, at: [2, 1]}
  - {kind: mite, at: [5, 1]}
steps:
  - shove e
  - expect: {says: The biter joins you}
  - wait 4
  - expect: {player: {health: 10}, creatures: [{ally: true}, {health: "<20"}]}
