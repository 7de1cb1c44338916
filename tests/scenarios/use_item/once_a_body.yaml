name: A blast hits each body once, however many of its cells it covers, and never its source
creatures:
  slab: {glyph: L, size: 3x3, health: 20, ai: still}
items:
  bang: {glyph: "&", use: {aim: cell, range: 3, radius: 3, effect: {damage: 3, stun: 2}}}
map: |
  @....
  .....
  .....
player: {pack: [bang]}
spawn:
  - {kind: slab, at: [1, 0]}
steps:
  - use bang 2 1
  - expect: {player: {health: 10}, creatures: [{health: 17, intent: stunned}]}
  - wait
  - expect: {creatures: [{intent: none}]}
