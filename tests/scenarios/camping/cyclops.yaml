name: The cyclops answers a hero who camps across water
map: |
  ##############
  #.......~~...#
  #.......~~...#
  #.......~~...#
  #.......~~@..#
  #.......~~...#
  #.......~~...#
  #.......~~...#
  ##############
player: {health: 1000}
spawn:
  - {kind: cyclops, at: [4, 3]}
steps:
  - wait 30
  - expect: {player: {health: "<1000"}}
