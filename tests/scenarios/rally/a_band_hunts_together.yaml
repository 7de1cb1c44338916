name: A band keeps its place until one of it sees the hero, and then all of it comes
creatures:
  guard: {glyph: g, health: 5, damage: 1, sight: 3}
map: |
  @...................
spawn:
  - {kind: guard, at: [5, 0], band: 1}
  - {kind: guard, at: [12, 0], band: 1}
  - {kind: guard, at: [18, 0], band: 2}
steps:
  - wait 20
  - expect: {creatures: [{at: [5, 0]}, {at: [12, 0]}, {at: [18, 0]}]}
  - move e 2
  - wait
  - expect: {creatures: [{at: [3, 0]}, {at: [10, 0]}, {at: [18, 0]}]}
