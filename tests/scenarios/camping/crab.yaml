name: The crab answers a hero who camps across a chasm
map: |
  ##############
  #.......__...#
  #.......__...#
  #.......__...#
  #.......__@..#
  #.......__...#
  #.......__...#
  #.......__...#
  ##############
player: {health: 1000}
spawn:
  - {kind: crab, at: [4, 3]}
steps:
  - wait 30
  - expect: {player: {health: "<1000"}}
