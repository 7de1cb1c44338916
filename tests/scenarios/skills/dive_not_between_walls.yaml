name: A dive does not come out between two walls
creatures: {ox: {glyph: O, size: 2x2, health: 90, ai: still}}
map: ['@.....', '......', '...###', '..#.##', '..####']
spawn: [{kind: ox, at: [1, 1]}]
steps:
  - skill dive 1 1
  - expect: {turn: 0, player: {at: [0, 0]}}
