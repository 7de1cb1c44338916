name: A smasher digs through a thin wall rather than go far round
creatures:
  digger: {glyph: D, size: 2x2, health: 5, damage: 1, ai: chase, traits: [smashes]}
map: |
  #########
  #...#...#
  #...#..@#
  #...#...#
  #...#...#
  #...#...#
  #...#...#
  #.......#
  #.......#
  #########
spawn:
  - {kind: digger, at: [2, 1]}
steps:
  - wait 5
  - expect: {player: {health: 9}, creatures: [{at: [5, 1]}]}
