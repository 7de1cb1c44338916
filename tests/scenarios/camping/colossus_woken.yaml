name: The woken colossus answers a hero who camps across a chasm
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
  - {kind: colossus_woken, at: [3, 2]}
steps:
  - wait 30
  - expect: {player: {health: "<1000"}}
