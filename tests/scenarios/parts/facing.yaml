name: A body takes a turn to face about, and its shape and parts mirror together
creatures:
  boar:
    glyph: P
    shape: ['###', '#..']
    faces: west
    health: 9
    ai: chase
    parts: {snout: {cells: [[0, 1]], health: 3}}
    attacks: [{kind: sweep, arc: front, range: 3, effect: {damage: 1}}]
map: ['.....@', '......']
spawn: [{kind: boar, at: [0, 0]}]
steps:
  - expect: {creatures: [{facing: w}]}
  - wait
  - expect: {creatures: [{facing: e, cells: [[0, 0], [1, 0], [2, 0], [2, 1]], parts: [{cells: [[2, 1]]}]}], marks: 0}
  - wait
  - expect: {marks: 1}
