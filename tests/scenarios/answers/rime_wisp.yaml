name: A wisp that dies beside a giant opens it
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still}
map: |
  @....
  .....
spawn:
  - {kind: rime_wisp, at: [1, 0]}
  - {kind: lump, at: [3, 0]}
steps:
  - move e
  - expect: {creatures: [{statuses: [stunned]}], player: {health: 10}}
