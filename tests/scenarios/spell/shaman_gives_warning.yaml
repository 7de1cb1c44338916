name: An ally that a shaman has just grown does not strike in the same turn
map: |
  .....@.
  .......
spawn:
  - {kind: shaman, at: [0, 0]}
  - {kind: goblin, at: [4, 0]}
steps:
  - wait
  - expect: {creatures: [{cells: 1}, {cells: 4}], player: {health: 10}}
