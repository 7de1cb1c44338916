name: A swap never strands a swimmer on land
creatures:
  fish: {glyph: f, health: 5, ai: still, moves: swim}
items:
  wand: {glyph: "-", use: {aim: creature, range: 8, effect: {swap: true}}}
map: |
  ~~..@
player: {pack: [wand]}
spawn:
  - {kind: fish, at: [0, 0]}
steps:
  - use wand 0 0
  - expect: {turn: 0, says: no room for the fish}
