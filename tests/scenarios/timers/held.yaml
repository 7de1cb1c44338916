name: A held hero can strike but not step, until the hold ends
items:
  glue: {glyph: "!", use: {effect: {hold: 2}}}
map: |
  @.
player: {pack: [glue]}
steps:
  - use glue
  - move e
  - expect: {turn: 1, says: stuck fast}
  - wait
  - move e
  - expect: {player: {at: [1, 0]}}
