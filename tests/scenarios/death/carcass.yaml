name: A dead giant leaves a carcass, which stops a throw and can be hacked through
creatures:
  lump: {glyph: L, size: 2x2, health: 2, ai: still, carcass: 5}
  hurler: {glyph: Y, health: 9, ai: chase, traits: [guards], attacks: [{kind: throw, range: 8, cooldown: 50, opening: 0, effect: {damage: 3}}]}
map: |
  @......
  .......
spawn:
  - {kind: lump, at: [1, 0]}
  - {kind: hurler, at: [6, 0]}
steps:
  - move e
  - expect: {picture: ["@%%...Y", ".%%...."], marks: [{cells: [[2, 0]]}]}
  - wait
  - expect: {player: {health: 10}, carcasses: [{health: 2}]}
  - move e 2
  - expect: {carcasses: 0, player: {at: [1, 0]}}
