name: The great slime answers a hero who camps behind a crack
map: |
  ##############
  #.......######
  #.......######
  #.......######
  #.......::@###
  #.......######
  #.......######
  #.......######
  ##############
player: {health: 1000}
spawn:
  - {kind: great_slime, at: [4, 3]}
steps:
  - wait 30
  - expect: {player: {health: "<1000"}}
