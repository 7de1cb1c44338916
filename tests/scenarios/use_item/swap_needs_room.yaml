name: A swap that would put a large body in a corridor is refused, and works in the open
creatures:
  lump: {glyph: L, size: 2x2, health: 5, ai: still}
items:
  wand: {glyph: "-", use: {aim: creature, range: 8, effect: {swap: true}}}
map: |
  .....###
  .......@
player: {pack: [wand]}
spawn:
  - {kind: lump, at: [0, 0]}
steps:
  - use wand 1 1
  - expect: {turn: 0, says: no room for the lump, player: {pack: 1}}
  - move w 3
  - use wand 1 1
  - expect: {picture: ["@..LL###", "...LL..."]}
