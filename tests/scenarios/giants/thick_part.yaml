name: Hide covers a thick part from a blow, and not a bare one
creatures:
  brute:
    glyph: B
    size: 2x2
    health: 40
    hide: 1
    ai: still
    parts:
      leg: {cells: [[0, 1]], traits: [thick], health: 9}
      arm: {cells: [[0, 0]], health: 9}
map: |
  ....
  @...
spawn:
  - {kind: brute, at: [1, 0]}
steps:
  - move e
  - expect: {creatures: [{health: 39}]}
  - move ne
  - expect: {creatures: [{health: 37}]}
