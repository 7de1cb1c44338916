name: The block that a serac throws is sent back
map: |
  ..........
  ..@.......
  ..........
spawn:
  - {kind: serac, at: [7, 0]}
steps:
  - wait
  - move w
  - expect: {props: [{at: [2, 1]}]}
  - move e
  - expect: {player: {health: 10}, says: block of ice slides, creatures: [{intent: stunned}]}
