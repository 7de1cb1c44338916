name: Changing a creature's size does not skip its next phase
creatures:
  idol: {glyph: I, health: 9, ai: still, phase: {becomes: demon, at_health: 7}}
  demon: {glyph: D, health: 9, ai: still}
items:
  wand: {glyph: "-", use: {aim: creature, range: 8, effect: {grow: 1, turns: 30}}}
map: |
  @..
  ...
player: {pack: [wand]}
spawn:
  - {kind: idol, at: [1, 0]}
steps:
  - use wand 1 0
  - move e
  - expect: {creatures: [{kind: demon, health: 7, cells: 1}]}
