name: Stairs under any cell take the hero down, at the same size, and nothing acts on arrival
items:
  grow: {glyph: "!", use: {effect: {resize: 3x3, turns: 20}}}
map: |
  @...
  ....
  ...>
player: {pack: [grow, bomb]}
steps:
  - use grow
  - expect: {floor: 1, goal: [3, 2]}
  - move e
  - expect: {floor: 2, turn: 2, marks: 0, player: {cells: 9, health: 10, pack: [{kind: bomb}]}}
