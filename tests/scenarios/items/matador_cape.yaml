name: A matador's cape turns a dodged foe on its fellow
creatures:
  brute: {glyph: B, size: 2x2, health: 40, traits: [climbable], attacks: [{kind: shot, range: 3, cooldown: 9, effect: {damage: 1}}]}
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [matador_cape]}
spawn:
  - {kind: brute, at: [2, 1]}
  - {kind: mite, at: [6, 1]}
steps:
  - wait
  - move n
  - expect: {says: The brute turns on the mite}
