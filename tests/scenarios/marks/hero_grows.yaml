name: A hero who grows mid-wind-up is given time for the larger body to get out
creatures:
  hurler: {glyph: Y, health: 9, ai: chase, attacks: [{kind: throw, range: 8, effect: {damage: 3}}]}
items:
  grow: {glyph: "!", use: {effect: {resize: 3x3, turns: 20}}}
map: |
  ..........
  .....@....
  ..........
player: {pack: [grow]}
spawn:
  - {kind: hurler, at: [0, 1]}
steps:
  - wait
  - expect: {marks: [{turns: 1}]}
  - use grow
  - expect: {marks: [{turns: 2}]}
  - move e 2
  - expect: {marks: 0, player: {health: 10}}
