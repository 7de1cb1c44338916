name: A step round an orc's axe wins the fight unhurt
map: |
  ....
  .@..
  ....
spawn:
  - {kind: orc, at: [3, 1]}
steps:
  - wait
  - move e
  - move ne
  - move s
  - expect: {creatures: [], player: {health: 10}}
