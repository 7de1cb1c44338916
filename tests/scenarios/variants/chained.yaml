name: A chained giant stays put until it is half dead
creatures:
  oaf: {glyph: O, size: 2x2, health: 20, traits: [climbable], attacks: [{kind: sweep, opening: 4, effect: {damage: 3}}]}
map: |
  ..........
  @.........
  ..........
spawn:
  - {kind: oaf, at: [7, 1], variant: chained}
  - {kind: ballista, at: [1, 1]}
  - {kind: ballista, at: [1, 2]}
steps:
  - wait
  - expect: {says: is fettered}
  - wait 2
  - expect: {facts: 0}
  - move e
  - expect: {creatures: [{at: [5, 1], statuses: [fettered]}]}
  - move s
  - move e
  - wait 3
  - expect: {creatures: [{at: [1, 1], statuses: []}]}
