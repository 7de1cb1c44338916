name: A raised wall crumbles, so it can never lock a run
items:
  seed: {glyph: "%", use: {aim: cell, range: 3, effect: {raise: raised_wall, turns: 3}}}
map: |
  @...
player: {pack: [seed]}
steps:
  - use seed 2 0
  - wait
  - expect: {map: ["..#."]}
  - wait
  - expect: {map: ["...."]}
