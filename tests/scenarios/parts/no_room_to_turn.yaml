name: A body with no room to turn stays as it faces
creatures:
  boar: {glyph: P, shape: ['###', '#..'], faces: west, health: 9, ai: chase}
map: ['...@', '.###']
spawn: [{kind: boar, at: [0, 0], health: 4}]
steps:
  - wait 3
  - expect: {creatures: [{facing: w, health: 4, max_health: 9}]}
