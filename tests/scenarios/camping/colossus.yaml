name: The colossus answers a hero who camps in a corridor
map: |
  ##############
  #.......######
  #.......######
  #.......######
  #.........@###
  #.......######
  #.......######
  #.......######
  ##############
player: {health: 1000}
spawn:
  - {kind: colossus, at: [3, 2]}
steps:
  - wait 30
  - expect: {player: {health: "<1000"}}
