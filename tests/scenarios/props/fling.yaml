name: A fling carries the hero over a gap, stops short of a wall, and ends on a giant that is not open
props:
  spring: {glyph: s, traits: [fixed], triggers: [{when: shoved, do: {on: other, fling: 5}}]}
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still, traits: [climbable]}
map: |
  @.__.#.
  .......
  .......
  .......
  .......
spawn:
  - {kind: spring, at: [1, 0]}
  - {kind: spring, at: [4, 1]}
  - {kind: lump, at: [4, 3]}
steps:
  - move e
  - expect: {player: {at: [4, 0], riding: null}}
  - move s
  - expect: {player: {at: [4, 4], riding: ">0", health: 10}}
