name: There is time to leave a doorway that an archer has marked
map: |
  .....
  .....
  .....
  ##@##
  .....
spawn:
  - {kind: archer, at: [2, 0]}
steps:
  - wait
  - move n
  - move ne
  - expect: {player: {at: [3, 1], health: 10}}
