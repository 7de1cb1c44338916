name: A pounce on a cell that is taken, or that has fallen away, leaves the attacker where it was
creatures:
  cat:
    glyph: c
    health: 9
    ai: chase
    attacks: [{kind: throw, range: 3, windup: 2, effect: {damage: 1, blink: true}}]
items:
  saw: {glyph: "%", use: {aim: cell, range: 1, effect: {breaks: true}}}
player: {pack: [saw]}
map: |
  ____
  @=_.
  ____
spawn:
  - {kind: cat, at: [3, 1]}
steps:
  - move e
  - wait 2
  - expect: {creatures: [{at: [3, 1]}], player: {health: 9}}
  - wait
  - move w
  - use saw 1 1
  - expect: {map: ["____", ".__.", "____"], creatures: [{at: [3, 1], intent: stunned}], player: {health: 9}}
