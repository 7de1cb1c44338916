name: A giant that could throw walks up to its meat
map: ['@.............', '..............']
spawn: [{kind: ogre, at: [3, 0]}, {kind: meat, at: [11, 0]}]
steps:
  - wait 6
  - expect: {player: {health: 10}, creatures: [{at: [9, 0]}]}
