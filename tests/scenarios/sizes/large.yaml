name: At 2x2 the hero picks up and strikes with the whole body, and is told what is too narrow
creatures:
  post: {glyph: p, health: 4, ai: still}
items:
  grow: {glyph: "!", use: {effect: {resize: 2x2, turns: 20}}}
map: |
  @......
  ....###
player: {pack: [grow]}
spawn:
  - {kind: bomb, at: [1, 1]}
  - {kind: post, at: [2, 0]}
  - {kind: post, at: [2, 1]}
steps:
  - use grow
  - expect: {player: {cells: [[0, 0], [1, 0], [0, 1], [1, 1]], pack: [{kind: bomb}]}}
  - move e
  - expect: {creatures: 0}
  - move e 3
  - expect: {turn: 4, player: {at: [2, 0]}, says: At 2x2 you are too large}
  - revert
  - move e 4
  - expect: {player: {cells: [[6, 0]]}}
