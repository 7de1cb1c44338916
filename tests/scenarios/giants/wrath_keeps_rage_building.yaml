name: A wrathful beast rages on while it is stunned
wrath: 9
creatures:
  ox: {glyph: O, size: 2x2, health: 30, damage: 0, ai: chase, rage: {after: 2, every: 9, drops: [falling_stones]}}
items:
  cosh: {glyph: "!", use: {aim: creature, range: 1, effect: {stun: 9}}}
player: {pack: [cosh]}
map: |
  @..
  ...
spawn:
  - {kind: ox, at: [1, 0], great_beast: true}
steps:
  - use cosh 1 0
  - wait 2
  - expect: {says: the roof gives way}
