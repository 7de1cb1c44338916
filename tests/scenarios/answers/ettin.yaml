name: There is time to back out of an ettin's sweep from between two pillars
map: |
  ....#..
  .......
  ...@...
  ....#..
spawn:
  - {kind: ettin, at: [4, 1]}
steps:
  - wait
  - move w 2
  - expect: {player: {at: [1, 2], health: 10}}
