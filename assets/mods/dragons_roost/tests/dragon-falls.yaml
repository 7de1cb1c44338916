# yaml-language-server: $schema=../../../schemas/scenario.json
name: A dragon that is grounded over a chasm falls
creatures:
  dragon: {extends: dragon, parts: {wing: {health: 1}}}
map: |
  @...______
  ....______
  ....______
spawn:
  - {kind: ballista, at: [1, 0]}
  - {kind: dragon, at: [5, 0]}
steps:
  - move e
  - expect: {says: falls, creatures: 0}
