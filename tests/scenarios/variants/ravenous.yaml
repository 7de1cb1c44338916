name: A ravenous giant is healed by the friend that it kills
creatures:
  oaf: {glyph: O, size: 2x2, health: 20, traits: [climbable], attacks: [{kind: sweep, opening: 4, effect: {damage: 3}}]}
  bystander: {glyph: b, health: 1, ai: still}
map: |
  .......
  .......
  ..@....
  .......
  .......
spawn:
  - {kind: oaf, at: [3, 2], variant: ravenous, health: 5}
  - {kind: bystander, at: [2, 3]}
steps:
  - wait
  - move w
  - expect: {creatures: [{health: 15}]}
