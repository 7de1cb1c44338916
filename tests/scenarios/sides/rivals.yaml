name: Rivals fight each other while the hero is further off
creatures:
  cat: {glyph: c, health: 3, damage: 1}
  dog: {glyph: d, health: 9, damage: 1, rivals: [cat]}
map: ['@#.....']
spawn: [{kind: cat, at: [2, 0]}, {kind: dog, at: [6, 0]}]
steps:
  - wait 8
  - expect: {creatures: [{kind: dog, health: "<9"}]}
