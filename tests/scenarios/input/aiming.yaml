name: An aimed item needs a creature in sight and in range, and is kept otherwise
creatures:
  post: {glyph: P, health: 9, ai: still}
items:
  dart: {glyph: /, use: {aim: creature, range: 3, effect: {damage: 2}}}
map: |
  ..#@.....
player: {pack: [dart]}
spawn:
  - {kind: post, at: [1, 0]}
  - {kind: post, at: [7, 0]}
steps:
  - use dart 1 0
  - expect: {says: cannot see}
  - use dart 7 0
  - expect: {says: out of range}
  - use dart 5 0
  - expect: {says: Aim at a creature, turn: 0, player: {pack: 1}}
  - move e
  - use dart 7 0
  - expect: {creatures: [{health: 9}, {health: 7}], player: {pack: 0}}
