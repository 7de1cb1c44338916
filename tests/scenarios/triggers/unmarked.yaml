name: What a creature's trigger does was not marked, even if a mark set it off
creatures:
  sore_loser:
    glyph: s
    health: 30
    ai: chase
    attacks: [{kind: shot, range: 5, effect: {damage: 1}}]
    triggers: [{when: missed, do: {on: other, damage: 3}}]
map: ['@.....', '......']
spawn: [{kind: sore_loser, at: [4, 0]}]
steps:
  - wait
  - move s
  - expect: {facts: [{kind: moved}, {}, {}, {}, {kind: missed}, {kind: hurt, marked: false}]}
