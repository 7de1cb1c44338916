name: A rage drops a rock on the hero, who can step back and send it at the giant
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
  - expect: {says: The brute rages}
  - move w
  - move e
  - expect: {player: {at: [2, 2], health: 30}, creatures: [{health: 34}]}
