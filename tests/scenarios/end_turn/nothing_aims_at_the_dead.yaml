name: Nothing marks an attack on a hero who has just died
creatures:
  hurler: {glyph: Y, health: 9, ai: chase, attacks: [{kind: throw, range: 8, effect: {damage: 99}}]}
  sleeper: {glyph: z, health: 9, traits: [sleeps], attacks: [{kind: throw, range: 8, effect: {damage: 1}}]}
map: |
  ..@..
spawn:
  - {kind: hurler, at: [0, 0]}
  - {kind: sleeper, at: [4, 0]}
steps:
  - wait 2
  - expect: {state: game_over, marks: 0}
