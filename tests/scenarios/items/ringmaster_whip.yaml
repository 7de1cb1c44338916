name: A ringmaster's whip makes a giant forget the goad
creatures:
  brute: {glyph: B, size: 2x2, health: 40, traits: [climbable], attacks: [{kind: shot, range: 3, cooldown: 9, effect: {damage: 1}}]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [ringmaster_whip]}
spawn:
  - {kind: brute, at: [2, 1]}
steps:
  - wait
  - move n
  - climb se
  - goad e
  - expect: {player: {riding: null}, creatures: [{statuses: []}], says: whip cracks}
