name: Knockback shrinks with size, stops where the body no longer fits, and hurts there
creatures:
  small: {glyph: s, health: 20, ai: still}
  large: {glyph: L, size: 2x2, health: 20, ai: still}
items:
  maul: {glyph: (, role: weapon, perks: {knockback: 3}}
map: |
  ......@....
  ..........#
player: {pack: [maul]}
spawn:
  - {kind: small, at: [5, 0]}
  - {kind: large, at: [7, 0]}
steps:
  - move w
  - move e
  - expect: {creatures: [{at: [2, 0], health: 18}, {at: [8, 0], health: 17}]}
