name: A 2x2 body cannot follow into a corridor, and gets as near as it can
creatures:
  lump: {glyph: L, size: 2x2, health: 5, damage: 1, ai: chase}
map: |
  ##########
  #....#####
  #.......@#
  #....#####
  ##########
spawn:
  - {kind: lump, at: [1, 1]}
steps:
  - wait 5
  - move w
  - expect: {state: awaiting_input, player: {at: [7, 2], health: 10}, creatures: [{at: [3, 1]}]}
