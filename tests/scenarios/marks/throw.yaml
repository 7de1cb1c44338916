name: A throw marks round the hero, who is given the turns that it takes to walk out
creatures:
  hurler: {glyph: Y, size: 2x2, health: 9, ai: chase, attacks: [{kind: throw, range: 8, radius: 1, effect: {damage: 3}}]}
map: |
  ..........
  ......@...
  ..........
spawn:
  - {kind: hurler, at: [0, 0]}
steps:
  - wait
  - expect: {marks: [{turns: 2}], picture: ["YY...***..", "YY...*@*..", ".....***.."]}
  - move e 2
  - expect: {marks: 0, player: {health: 10}}
