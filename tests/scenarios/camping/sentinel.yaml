name: The sentinel answers a hero who camps across a chasm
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
player: {health: 1000, pack: [bow]}
spawn:
  - {kind: sentinel, at: [4, 3]}
steps:
  - use bow 6 4
  - wait 30
  - expect: {player: {health: "<1000"}}
