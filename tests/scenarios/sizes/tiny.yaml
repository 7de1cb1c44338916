name: Only the tiny pass a crack, and stay tiny inside it until there is room
items:
  shrink: {glyph: "!", use: {effect: {resize: tiny, turns: 3}}}
map: |
  @::.
player: {pack: [shrink]}
steps:
  - move e
  - expect: {turn: 0, says: too large for the crack}
  - use shrink
  - move e
  - wait 5
  - revert
  - expect: {turn: 7, player: {tiny: true}, says: no room}
  - move e 2
  - expect: {player: {at: [3, 0], tiny: false}}
