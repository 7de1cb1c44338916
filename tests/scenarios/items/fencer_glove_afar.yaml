name: A fencer's glove does nothing from further off
creatures:
  brute: {glyph: B, size: 2x2, health: 40, traits: [climbable], attacks: [{kind: shot, range: 3, cooldown: 9, effect: {damage: 1}}]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [fencer_glove]}
spawn:
  - {kind: brute, at: [2, 1]}
steps:
  - wait
  - move nw
  - expect: {creatures: [{health: 40}]}
