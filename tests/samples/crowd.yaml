name: A small floor that holds nearly every component, for a sample save
map: |
  ################
  #....~~~~..,...#
  #....~~~~..+...#
  #....~~~~..#...#
  #..........:...#
  #.....@....#...#
  #..........#####
  #...^..........#
  #..=_..........#
  #..............#
  #..............#
  #..............#
  #..............#
  #>.............#
  ################
player: {health: 200, pack: [spear, leather_armor, lantern, growth_draught, wall_seed, haste_draught, javelin, bomb, bow]}
spawn:
  - {kind: centipede, at: [2, 4]}
  - {kind: kraken, at: [6, 1]}
  - {kind: ivy, at: [13, 1]}
  - {kind: colossus, at: [10, 9]}
  - {kind: ogre, at: [1, 10], great_beast: true}
  - {kind: rat_king, at: [5, 11]}
  - {kind: slime, at: [14, 4]}
  - {kind: wolf, at: [14, 7]}
  - {kind: healing_draught, at: [1, 1]}
steps:
  - move n
  - use wall_seed 3 7
  - use haste_draught
  - wait 3
  - use growth_draught
  - wait 3
