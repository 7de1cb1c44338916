name: A rider takes no stairs, and one who grows slides off
creatures:
  ox: {glyph: O, size: 2x2, health: 30, traits: [climbable, sleeps], attacks: [{kind: swat, windup: 9, effect: {damage: 1}}]}
map: ['@.>...', '......']
player: {pack: [growth_draught]}
spawn: [{kind: ox, at: [1, 0]}]
steps:
  - climb e
  - move e
  - expect: {floor: 1, player: {at: [2, 0], riding: 2}}
  - use growth_draught
  - expect: {player: {at: [3, 0], riding: null}}
