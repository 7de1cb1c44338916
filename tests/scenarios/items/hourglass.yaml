name: An hourglass hastens a dodge that fills the nerve
creatures:
  brute: {glyph: B, size: 2x2, health: 40, traits: [climbable], attacks: [{kind: shot, range: 3, cooldown: 9, effect: {damage: 1}}]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [hourglass]}
spawn:
  - {kind: brute, at: [2, 1]}
steps:
  - wait
  - move n
  - expect: {player: {nerve: 3, statuses: [hasted]}}
