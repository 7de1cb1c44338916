name: An enlarged creature hits harder, is wedged out of a corridor, and shrinks back in time
creatures:
  nipper: {glyph: n, health: 5, damage: 1, ai: chase}
items:
  wand: {glyph: "-", use: {aim: creature, range: 8, effect: {grow: 1, turns: 6}}}
map: |
  XX..XXXX
  XX.....@
player: {pack: [wand]}
spawn:
  - {kind: nipper, at: [2, 1]}
steps:
  - use wand 2 1
  - wait 4
  - expect: {creatures: [{at: [2, 0], cells: 4}]}
  - wait
  - expect: {creatures: [{cells: 1}]}
