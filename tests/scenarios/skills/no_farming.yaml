name: One creature pays for only three dodges
creatures:
  spitter: {glyph: s, health: 9, attacks: [{kind: throw, range: 9, opening: 0, effect: {damage: 1}}]}
items:
  charm: {glyph: $, role: relic, triggers: [{when: dodged, do: {fortify: 1}}]}
map: ['@.._.', '..._.']
player: {pack: [charm]}
spawn: [{kind: spitter, at: [4, 0]}]
steps: [wait, move s, wait, move n, wait, move s, wait, move n, wait, move s, expect: {player: {health: 13}}]
