name: A step into a chasm is refused; a jump hurts, and lands a floor below
map: |
  @_
steps:
  - move e
  - expect: {turn: 0, floor: 1, says: long way down}
  - jump e
  - expect: {floor: 2, player: {health: 6}}
