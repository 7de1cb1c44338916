name: The delver taunts one foe into hitting another
map: ['@.....', '......']
spawn: [{kind: archer, at: [5, 0]}, {kind: goblin, at: [5, 1]}]
steps:
  - skill taunt 5 1
  - expect: {says: The goblin archer kills the goblin, player: {nerve: 0}}
