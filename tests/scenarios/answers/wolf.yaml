name: A step aside from a wolf's leap leaves it open, and costs nothing
map: |
  .........
  @........
  .........
spawn:
  - {kind: wolf, at: [3, 1]}
steps:
  - wait
  - move n
  - expect: {creatures: [{kind: wolf, at: [0, 1]}]}
  - move s
  - expect: {creatures: [], player: {health: 10}}
