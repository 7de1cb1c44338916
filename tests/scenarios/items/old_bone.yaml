name: An old bone draws hounds when a giant marks the hero
creatures:
  brute: {glyph: B, size: 2x2, health: 40, traits: [climbable], attacks: [{kind: shot, range: 3, cooldown: 9, effect: {damage: 1}}]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [old_bone]}
spawn:
  - {kind: brute, at: [2, 1]}
steps:
  - wait
  - expect: {creatures: [{kind: brute}, {kind: hound}, {kind: hound, ally: true}]}
