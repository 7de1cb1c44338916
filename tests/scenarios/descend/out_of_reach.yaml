name: A falling hero is out of reach
creatures:
  y: {glyph: y, health: 5, ai: chase, attacks: [{kind: sweep, effect: {damage: 1, knockback: 1}}]}
  c: {glyph: c, health: 5, damage: 3, ai: chase, traits: [guards]}
map: |
  #######
  #.@_..#
  #######
spawn:
  - {kind: y, at: [1, 1]}
  - {kind: c, at: [4, 1]}
steps:
  - wait 2
  - expect: {floor: 2, player: {health: 5}}
