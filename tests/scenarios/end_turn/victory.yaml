name: Stepping on the amulet wins at once, and later steps are skipped
creatures:
  biter: {glyph: b, health: 5, damage: 99, ai: chase}
map: |
  @...
spawn:
  - {kind: amulet_of_yala, at: [1, 0]}
  - {kind: biter, at: [2, 0]}
steps:
  - expect: {goal: [1, 0]}
  - move e
  - wait 5
  - expect: {state: victory, turn: 1, player: {health: 10}}
