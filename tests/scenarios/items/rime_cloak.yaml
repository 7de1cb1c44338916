name: A rime cloak ices the ground round a dodged giant
creatures:
  brute: {glyph: B, size: 2x2, health: 40, traits: [climbable], attacks: [{kind: shot, range: 3, cooldown: 9, effect: {damage: 1}}]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [rime_cloak]}
spawn:
  - {kind: brute, at: [2, 1]}
steps:
  - wait
  - move n
  - expect: {map: [".1111....", ".1..1....", ".1..1....", ".1111...."]}
