name: A creature that is stuck fast does not pounce
creatures:
  cat: {glyph: c, health: 9, ai: chase, attacks: [{kind: throw, range: 3, effect: {damage: 1, blink: true}}]}
items:
  net: {glyph: "%", use: {aim: creature, range: 5, effect: {hold: 4}}}
player: {pack: [net]}
map: |
  @...
spawn:
  - {kind: cat, at: [3, 0]}
steps:
  - use net 3 0
  - wait 3
  - expect: {marks: [], creatures: [{at: [3, 0]}], player: {health: 10}}
  - wait
  - expect: {marks: 1}
