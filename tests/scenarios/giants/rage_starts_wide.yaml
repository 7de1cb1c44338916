name: A rage's first fall covers `least` cells, and the next one more
creatures:
  brute:
    glyph: B
    size: 2x2
    health: 40
    ai: chase
    traits: [guards]
    rage: {after: 1, every: 3, least: 5, drops: [falling_stones]}
map: |
  .......
  .@.....
  .......
player: {health: 30}
spawn:
  - {kind: brute, at: [5, 0]}
steps:
  - wait 2
  - expect: {marks: 5}
  - wait 3
  - expect: {marks: 6}
