name: Ground that holds needs no jump, and holds only the first to tread on it
terrain:
  tar: {glyph: t, ground: floor, yields: {weight: 1, into: floor, hold: 3}}
map: |
  @t..
steps:
  - move e
  - expect: {player: {at: [1, 0], statuses: [held]}, map: ["...."]}
  - move e
  - expect: {player: {at: [1, 0]}}
  - wait 2
  - move e
  - expect: {player: {at: [2, 0]}}
