name: Where two chasers meet head on, the lighter gives way
creatures:
  lump: {glyph: L, size: 2x2, health: 5, damage: 5, ai: chase}
  nipper: {glyph: n, health: 5, damage: 0, ai: chase}
map: |
  ...........
  ...........
  ..#######.#
  ..#######.#
  ...........
  .........@.
  ...........
  ...........
player: {health: 100}
spawn:
  - {kind: lump, at: [9, 0]}
  - {kind: nipper, at: [8, 0]}
steps:
  - wait 25
  - expect: {player: {health: "<100"}}
