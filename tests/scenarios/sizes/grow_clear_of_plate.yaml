name: A growing hero keeps off a plate when there is room to
items:
  grow: {glyph: "!", use: {effect: {resize: 2x2, turns: 9}}}
map: |
  ^.^
  .@.
  ^..
player: {pack: [grow]}
steps:
  - use grow
  - expect: {player: {at: [1, 1], cells: 4, health: 10}}
