name: A rock thrown at a pillar leaves time to back out of the corridor that it will fall along
creatures:
  thrower: {glyph: T, health: 9, attacks: [{kind: throw, range: 9, effect: {damage: 2}}]}
map: ['############', '..@.........', '############']
player: {health: 10, sight: 12}
spawn: [{kind: pillar, at: [5, 1]}, {kind: thrower, at: [9, 1]}]
steps:
  - wait
  - move w 2
  - expect: {player: {health: 10}, props: []}
