name: A boulder is cover, and no shot sends it at the hero
map: ['@.......', '########']
spawn: [{kind: boulder, at: [3, 0]}, {kind: archer, at: [6, 0]}]
steps:
  - wait 6
  - expect: {player: {health: 10}, props: [{at: [3, 0]}]}
