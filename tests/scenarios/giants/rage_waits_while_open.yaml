name: A rage does not build while the giant is stunned or ridden
creatures:
  brute:
    glyph: B
    size: 2x2
    health: 40
    ai: chase
    traits: [guards, climbable]
    rage: {after: 3, every: 3, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: swat, windup: 20, effect: {damage: 1}}
map: |
  #########
  #.......#
  #..@....#
  #.......#
  #########
player: {health: 30}
spawn:
  - {kind: brute, at: [4, 1]}
  - {kind: flash_powder, at: [2, 2]}
steps:
  - move w
  - move e
  - use flash_powder
  - wait 2
  - climb e
  - wait 8
  - expect: {player: {health: 30, riding: 2}, props: []}
