name: A clockwork soldier that is danced to the end of its three blows runs down
map: |
  .......
  .......
  ..@....
  .......
  .......
spawn:
  - {kind: clockwork, at: [3, 2], health: 4}
steps:
  - wait
  - move n
  - move e
  - move n
  - move s
  - move s 2
  - expect: {creatures: [], player: {health: 10}}
