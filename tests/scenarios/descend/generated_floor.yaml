name: With no map, a scenario starts on a generated floor
seed: 7
floor: 3
steps:
  - expect: {floor: 3, floor_kind: grottoes, turn: 0}
