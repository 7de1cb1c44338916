name: What a rage drops is marked for a turn, and hits a hero who stays
creatures:
  brute:
    glyph: B
    size: 2x2
    health: 40
    ai: chase
    traits: [guards, climbable]
    rage: {after: 2, every: 3, drops: [falling_rock, falling_stones]}
map: |
  #########
  #.......#
  #..@....#
  #.......#
  #########
player: {health: 30}
spawn:
  - {kind: brute, at: [6, 1]}
steps:
  - wait 3
  - expect: {player: {health: 30}}
  - wait
  - expect: {player: {health: 25}}
