name: A large body can be struck on any of its cells, and walked through on none
creatures:
  cross: {glyph: X, shape: [".#.", "###", ".#."], health: 20, ai: still}
map: |
  @....
  .....
  .....
  .....
  .....
spawn:
  - {kind: cross, at: [1, 1]}
steps:
  - move se
  - expect: {player: {at: [1, 1]}, creatures: [{health: 20}]}
  - move e
  - move s
  - move se
  - expect: {player: {at: [1, 1]}, creatures: [{health: 14}]}
  - move ne
  - move se
  - move s
  - move se
  - move sw
  - move w
  - expect: {player: {at: [3, 3]}, creatures: [{health: 10}]}
