# yaml-language-server: $schema=../../../schemas/scenario.json
name: The roost is a kind of floor 5
floor_kind: roost
steps:
  - expect: {floor: 5, floor_kind: roost, stairs: ">0"}
