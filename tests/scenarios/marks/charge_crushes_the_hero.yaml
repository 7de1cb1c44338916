name: Only a marked attack crushes the hero
creatures:
  bull: {glyph: B, size: 2x2, health: 9, ai: chase, crush: 4, attacks: [{kind: charge, range: 2, cooldown: 50, effect: {damage: 1}}]}
map: |
  ...@
  ....
spawn:
  - {kind: bull, at: [1, 0]}
steps:
  - wait 2
  - expect: {player: {health: 5}, says: crushed}
  - wait 9
  - expect: {player: {health: 5}}
