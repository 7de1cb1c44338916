name: One death sets off the next
creatures:
  puffball: {glyph: f, health: 2, ai: still, triggers: [{when: died, do: {radius: 1, damage: 2}}]}
map: ['@......']
spawn: [{kind: puffball, at: [1, 0]}, {kind: puffball, at: [2, 0]}, {kind: puffball, at: [3, 0]}, {kind: puffball, at: [5, 0]}]
steps:
  - move e
  - expect: {player: {health: 8}, creatures: [{at: [5, 0]}]}
