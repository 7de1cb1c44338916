name: A hungry giant goes for meat before the hero
creatures: {glutton: {glyph: G, size: 2x2, health: 20, damage: 2, traits: [hungry]}}
map: ['@..........', '...........']
spawn: [{kind: glutton, at: [3, 0]}, {kind: meat, at: [8, 0]}]
steps:
  - wait 6
  - expect: {player: {health: 10}, props: 0, creatures: [{at: [6, 0]}]}
