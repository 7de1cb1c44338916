name: What is aimed at a rider hits the mount too, which takes offence
creatures:
  ox: {glyph: O, size: 2x2, health: 30, traits: [climbable, sleeps, grudges], attacks: [{kind: swat, windup: 9, effect: {damage: 1}}]}
map: ['@.......', '........']
spawn: [{kind: ox, at: [1, 0]}, {kind: archer, at: [7, 0]}]
steps:
  - climb e
  - wait 2
  - expect: {player: {health: 8}, creatures: [{health: 28}, {}], says: The ox turns on the goblin archer}
