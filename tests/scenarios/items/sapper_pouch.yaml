name: A sapper's pouch gives a bomb for a close dodge
creatures:
  brute: {glyph: B, size: 2x2, health: 40, traits: [climbable], attacks: [{kind: shot, range: 3, cooldown: 9, effect: {damage: 1}}]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [sapper_pouch]}
spawn:
  - {kind: brute, at: [2, 1]}
steps:
  - wait
  - move n
  - expect: {player: {pack: [{uses: 0}, {kind: bomb}]}}
