name: The README's animation, in which a charge is baited through a pack and into a wall
map: |
  #####T#######T#######
  ###.................#
  #.#.................#
  #.#.....#......#....#
  #.#.................#
  #"#.@...............#
  #.#.................#
  #.#.....#......#....#
  ###.........~~~~....#
  ###........~~~~~~...#
  #######T#############
player: {sight: 14, pack: [dagger, healing_draught, growth_draught]}
spawn:
  - {kind: behemoth, at: [11, 4]}
  - {kind: goblin, at: [10, 4]}
  - {kind: goblin, at: [10, 6]}
  - {kind: vigor_draught, at: [1, 4]}
steps:
  - wait 2
  - move n 2
  - move s 2
  - use growth_draught
  - move s
