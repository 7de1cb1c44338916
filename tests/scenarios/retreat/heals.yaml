name: A hurt giant that cannot get at the hero backs out of sight, heals and returns
creatures:
  lump: {glyph: L, size: 2x2, health: 9, damage: 1, ai: chase, retreats: 1}
items:
  dart: {glyph: /, use: {aim: creature, range: 8, effect: {damage: 6}}}
map: |
  .......@
  ...#####
  ...#####
  ...#####
  ...#####
player: {pack: [dart]}
spawn:
  - {kind: lump, at: [1, 0]}
steps:
  - use dart 2 0
  - wait 3
  - expect: {seen: 0, creatures: [{health: 7, intent: retreating}]}
  - wait 5
  - expect: {seen: [{health: 9, at: [1, 0]}]}
