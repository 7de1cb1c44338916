name: Fire hurts for each move that ends in it, and not for leaving it
map: |
  @;;..
steps:
  - move e
  - expect: {player: {health: 8}}
  - wait
  - expect: {player: {health: 6}}
  - move w
  - expect: {player: {health: 6}}
