name: A rider goes along with a mount that trades places
creatures:
  ox: {glyph: O, size: 2x2, health: 30, traits: [climbable, sleeps], attacks: [{kind: swat, windup: 9, effect: {damage: 1}}]}
  trickster: {glyph: t, health: 5, attacks: [{kind: throw, range: 8, cooldown: 9, effect: {swap: true}}]}
map: ['@.......', '........']
spawn: [{kind: ox, at: [1, 0]}, {kind: trickster, at: [7, 0]}]
steps:
  - climb e
  - wait
  - expect: {player: {at: [6, 0], riding: 2}, creatures: [{at: [6, 0]}, {}]}
