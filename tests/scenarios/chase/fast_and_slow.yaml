name: The fast take two steps a turn but strike once, and the slow rest after each step
creatures:
  hare: {glyph: h, health: 1, damage: 1, ai: chase, speed: fast}
  snail: {glyph: s, health: 1, ai: chase, speed: slow}
map: |
  .......@.......
spawn:
  - {kind: hare, at: [0, 0]}
  - {kind: snail, at: [14, 0]}
steps:
  - wait 3
  - expect: {picture: ["......h@....s.."], player: {health: 10}}
  - wait 2
  - expect: {player: {health: 8}}
