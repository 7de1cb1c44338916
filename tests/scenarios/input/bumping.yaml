name: Bumping a wall or a corner costs no turn
map: |
  #####
  #@###
  #...#
  #####
steps:
  - move n 3
  - move se
  - expect: {turn: 0, player: {at: [1, 1]}, says: cannot cut the corner}
  - move s
  - move e 2
  - wait
  - expect: {turn: 4, player: {at: [3, 2]}}
