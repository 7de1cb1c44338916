name: One that listens marks the cell that the hero has just left
creatures:
  ear: {glyph: e, health: 5, ai: chase, traits: [listens], attacks: [{kind: throw, range: 8, effect: {damage: 1}}]}
map: |
  @.....
  ......
spawn:
  - {kind: ear, at: [5, 0]}
steps:
  - move s
  - expect: {marks: [{cells: [[0, 0]]}]}
