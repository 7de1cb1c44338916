name: A brazier melts the giantess's shield
map: |
  ..........
  .......@..
  ..........
  ..........
spawn:
  - {kind: giantess, at: [0, 0]}
  - {kind: brazier, at: [6, 1]}
steps:
  - move w
  - expect: {says: shield broken, creatures: [{intent: stunned}, {kind: wolf}]}
