name: A lancer skips back from a blow, until there is a wall behind it
map: |
  .....
  .@...
  .....
spawn:
  - {kind: lancer, at: [2, 1]}
steps:
  - move e
  - expect: {creatures: [{at: [4, 1]}]}
  - move ne
  - move e
  - move se
  - expect: {creatures: [{at: [4, 1], health: 6}], player: {health: 10}}
