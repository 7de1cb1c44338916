name: A wrathful beast is awake, and takes no harm and no rider even while it is stunned
wrath: 4
creatures:
  ox: {glyph: O, size: 2x2, health: 30, damage: 0, traits: [climbable, sleeps]}
items:
  cosh: {glyph: "!", use: {aim: creature, range: 1, effect: {damage: 5, stun: 9}}}
player: {pack: [cosh]}
map: |
  @..
  ...
spawn:
  - {kind: ox, at: [1, 0], great_beast: true}
steps:
  - expect: {creatures: [{intent: wandering, statuses: [wrathful]}]}
  - use cosh 1 0
  - expect: {says: Nothing hurts the ox, creatures: [{health: 30, intent: stunned}]}
  - climb e
  - expect: {turn: 1, says: until its wrath is spent}
  - wait 3
  - climb e
  - expect: {player: {riding: 2}}
