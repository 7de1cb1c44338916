name: Two bodies never take one cell in the same turn
creatures:
  nipper: {glyph: n, health: 5, damage: 1, ai: chase}
map: |
  ...
  #.#
  #@#
spawn:
  - {kind: nipper, at: [0, 0]}
  - {kind: nipper, at: [2, 0]}
steps:
  - wait
  - expect: {creatures: [{at: [1, 0]}, {at: [2, 0]}]}
  - wait
  - expect: {creatures: [{at: [1, 1]}, {at: [1, 0]}]}
