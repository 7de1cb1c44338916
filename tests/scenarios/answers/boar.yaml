name: A boar that is drawn at a wall crashes, and can be climbed
map: |
  ............
  ...@........
  ............
  ............
spawn:
  - {kind: boar, at: [8, 1]}
steps:
  - wait
  - move n
  - wait
  - expect: {creatures: [{at: [0, 1], intent: stunned}]}
  - climb sw
  - expect: {player: {health: 10, riding: ">0"}}
