name: Killing, moving or resizing an attacker cancels its marks
creatures:
  hurler: {glyph: Y, size: 2x2, health: 9, ai: chase, attacks: [{kind: throw, range: 9, windup: 3, cooldown: 50, effect: {damage: 3}}], traits: [guards]}
items:
  death: {glyph: "-", use: {aim: creature, range: 9, effect: {damage: 9}}}
  gust: {glyph: "-", use: {aim: creature, range: 9, effect: {knockback: 2}}}
  shrink: {glyph: "-", use: {aim: creature, range: 9, effect: {grow: -1, turns: 9}}}
map: |
  ...........
  .....@.....
  ...........
  ...........
  ...........
player: {pack: [death, gust, shrink]}
spawn:
  - {kind: hurler, at: [0, 0]}
  - {kind: hurler, at: [8, 0]}
  - {kind: hurler, at: [4, 3]}
steps:
  - wait
  - expect: {marks: 3}
  - use death 1 1
  - expect: {marks: 2}
  - use gust 8 1
  - expect: {marks: 1, says: loses its aim}
  - use shrink 5 3
  - wait 3
  - expect: {marks: 0, player: {health: 10}}
