name: The second fall of a rage covers a cell beside the hero too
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
  - move w
  - wait 2
  - move sw
  - expect: {player: {health: 26}}
