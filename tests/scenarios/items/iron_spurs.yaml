name: Iron spurs wound a goaded giant
creatures:
  brute: {glyph: B, size: 2x2, health: 40, traits: [climbable], attacks: [{kind: shot, range: 3, cooldown: 9, effect: {damage: 1}}]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [iron_spurs]}
spawn:
  - {kind: brute, at: [2, 1]}
steps:
  - wait
  - move n
  - climb se
  - goad e
  - expect: {creatures: [{health: 36, statuses: [wise, bleeding]}]}
