name: A 2x2 body goes round by the wide corridor while a small one takes the narrow
creatures:
  lump: {glyph: L, size: 2x2, health: 5, damage: 2, ai: chase}
  nipper: {glyph: n, health: 5, damage: 1, ai: chase}
map: |
  ###########
  #........@#
  #..#####..#
  #..#####..#
  #.........#
  #.........#
  ###########
player: {health: 100}
spawn:
  - {kind: lump, at: [1, 2]}
  - {kind: nipper, at: [3, 1]}
steps:
  - wait 5
  - expect: {creatures: [{at: [4, 4]}, {at: [8, 1]}], player: {health: 100}}
  - wait 7
  - expect: {creatures: [{at: [8, 2]}, {at: [8, 1]}], player: {health: 91}}
