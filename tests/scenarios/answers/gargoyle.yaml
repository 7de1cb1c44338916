name: A gargoyle is struck as it winds up, since it lands as stone
map: |
  ......
  ..@...
  ......
spawn:
  - {kind: gargoyle, at: [3, 1]}
steps:
  - wait
  - move e
  - expect: {creatures: [{health: 6}]}
  - move w
  - move e
  - expect: {creatures: [{health: 5, statuses: [petrified]}], player: {health: 10}}
