name: What a prop does was marked if a mark set it off
creatures:
  gunner:
    glyph: G
    health: 99
    ai: chase
    attacks: [{kind: shot, range: 5, effect: {damage: 1}}]
props:
  cracker:
    glyph: c
    triggers: [{when: hurt, do: {radius: 2, damage: 2}}]
map: ['.@....', '......']
spawn:
  - {kind: gunner, at: [4, 0]}
  - {kind: cracker, at: [0, 0]}
steps:
  - wait
  - move s
  - expect: {facts: [{kind: moved}, {}, {}, {}, {}, {kind: missed}, {kind: hurt, subject: hero, by: prop, marked: true}]}
