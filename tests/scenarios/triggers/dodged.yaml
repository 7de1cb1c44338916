name: A dodged mark sets off a relic, and one that hits does not
creatures:
  spitter: {glyph: s, health: 9, ai: chase, attacks: [{kind: throw, range: 6, opening: 0, effect: {damage: 1}}]}
items:
  charm: {glyph: $, role: relic, triggers: [{when: dodged, do: [{haste: 2}, {on: other, damage: 4}]}]}
map: ['@....', '.....']
player: {pack: [charm]}
spawn: [{kind: spitter, at: [4, 0]}]
steps:
  - wait 2
  - expect: {player: {health: 9, statuses: []}, creatures: [{health: 9}]}
  - wait
  - move s
  - expect: {player: {health: 9, statuses: [hasted]}, creatures: [{health: 5}], says: takes 4 from your charm}
