name: A shaman enlarges the ally nearest the hero
creatures:
  nipper: {glyph: n, health: 5, damage: 1, ai: chase}
  priest: {glyph: h, health: 5, ai: chase, traits: [guards], spell: {on: ally, every: 9, effect: {grow: 1, turns: 5}}}
map: |
  .....@.
  .......
spawn:
  - {kind: priest, at: [0, 0]}
  - {kind: nipper, at: [4, 0]}
steps:
  - wait
  - expect: {creatures: [{cells: 1}, {cells: 4}], player: {health: 7, at: [6, 0]}}
