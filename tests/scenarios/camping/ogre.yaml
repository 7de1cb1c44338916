name: The ogre answers a hero who camps in a corridor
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
  - {kind: ogre, at: [4, 3]}
steps:
  - wait 30
  - expect: {player: {health: "<1000"}}
