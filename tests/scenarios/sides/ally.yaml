name: An ally fights for the hero, follows, and trades places
creatures:
  hound: {glyph: d, health: 9, damage: 2, side: hero}
map: ['@........']
spawn: [{kind: hound, at: [2, 0]}, {kind: orc, at: [6, 0]}]
steps:
  - wait 14
  - expect: {player: {health: 10}, creatures: [{kind: hound, at: [1, 0], ally: true, intent: following}]}
  - move e
  - expect: {player: {at: [1, 0]}, creatures: [{at: [0, 0]}]}
