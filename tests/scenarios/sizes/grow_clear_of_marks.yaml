name: A hero who grows beside marks grows away from them
creatures:
  hurler: {glyph: Y, health: 9, ai: chase, attacks: [{kind: throw, range: 8, windup: 5, effect: {damage: 3}}]}
items:
  grow: {glyph: "!", use: {effect: {resize: 2x2, turns: 20}}}
map: |
  ........
  ....@...
  ........
player: {pack: [grow]}
spawn:
  - {kind: hurler, at: [0, 1]}
steps:
  - wait
  - move e
  - use grow
  - expect: {player: {at: [5, 0], cells: 4}}
