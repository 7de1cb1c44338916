name: The behemoth answers a hero who camps in a corridor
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
player: {health: 1000, pack: [bow]}
spawn:
  - {kind: behemoth, at: [4, 3]}
steps:
  - use bow 6 4
  - wait 30
  - expect: {player: {health: "<1000"}}
