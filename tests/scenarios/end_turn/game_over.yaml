name: At no health the game is over, and names the killer
creatures:
  biter: {glyph: b, health: 5, damage: 4, ai: chase}
map: |
  @.
spawn:
  - {kind: biter, at: [1, 0]}
steps:
  - wait 9
  - expect: {state: game_over, turn: 3, killer: biter, player: {health: 0}}
