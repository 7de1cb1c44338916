name: A berserker's torc adds to the blows of the wounded
creatures:
  mite: {glyph: m, health: 20, ai: still}
  gnat: {glyph: n, health: 1, ai: still}
map: |
  .........
  ;@.......
  .........
  .........
player: {pack: [berserker_torc]}
spawn:
  - {kind: mite, at: [2, 1]}
  - {kind: gnat, at: [7, 3]}
steps:
  - move e
  - expect: {creatures: [{health: 18}, {health: 1}]}
  - move w
  - wait 2
  - move e 2
  - expect: {creatures: [{health: 12}, {health: 1}]}
