name: A shove moves the small one cell, over an edge too, and spoils its aim
map: ['@.._']
spawn: [{kind: orc, at: [1, 0]}]
steps:
  - wait
  - shove e
  - expect: {says: The orc loses its aim, player: {health: 10}}
