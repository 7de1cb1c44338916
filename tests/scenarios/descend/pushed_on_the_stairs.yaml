name: Only the hero's own step takes the stairs
creatures:
  bully: {glyph: b, health: 9, damage: 1, knockback: 1, ai: chase, speed: slow}
map: ['.@>#']
spawn: [{kind: bully, at: [0, 0]}]
steps:
  - wait
  - expect: {floor: 1, player: {at: [2, 0]}}
  - wait
  - expect: {floor: 1}
  - descend
  - expect: {floor: 2}
