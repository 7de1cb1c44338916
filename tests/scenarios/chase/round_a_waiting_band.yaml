name: A chaser goes round a band that is keeping its place
creatures:
  picket: {glyph: p, health: 5, damage: 1, sight: 1}
  runner: {glyph: r, health: 5, damage: 1, ai: chase}
map: |
  @......
  .#####.
  .......
spawn:
  - {kind: picket, at: [3, 0], band: 1}
  - {kind: runner, at: [6, 0]}
steps:
  - wait 2
  - expect: {creatures: [{kind: picket, at: [3, 0]}, {kind: runner, at: [6, 2]}]}
