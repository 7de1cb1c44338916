name: A heavy hero is asked before stepping on a plate, and pays for it
items:
  grow: {glyph: "!", use: {effect: {resize: 2x2, turns: 20}}}
map: |
  @.^.
  ....
player: {health: 50, pack: [grow]}
steps:
  - use grow
  - move e
  - expect: {turn: 1, says: give way under your weight}
  - jump e
  - expect: {player: {at: [1, 0], health: "<50"}, map: ["..,.", "...."]}
