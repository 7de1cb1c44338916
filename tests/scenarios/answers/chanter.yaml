name: A chanter's stone is sent back at it
map: |
  ............
  ..@.........
  ............
spawn:
  - {kind: chanter, at: [8, 1]}
steps:
  - wait 3
  - move w
  - move e
  - expect: {creatures: [], player: {health: 10}}
