# yaml-language-server: $schema=../../../schemas/scenario.json
name: Two bolts break the wing, and bring the dragon down
map: |
  ..........
  @.........
  ..........
spawn:
  - {kind: ballista, at: [1, 0]}
  - {kind: ballista, at: [1, 1]}
  - {kind: dragon, at: [5, 0]}
steps:
  - move e
  - move n
  - move e
  - expect: {says: wing broken, creatures: [{statuses: [stunned, toppled]}]}
