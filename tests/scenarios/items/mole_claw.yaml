name: A mole's claw hurts what crashes, and drops a rock
creatures:
  bull: {glyph: q, health: 20, attacks: [{kind: charge, range: 6, effect: {damage: 1}}]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [mole_claw]}
spawn:
  - {kind: bull, at: [4, 1]}
steps:
  - wait
  - move n
  - expect: {creatures: [{health: 12}], props: [{kind: rock}]}
