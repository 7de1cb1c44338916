name: A large hero cannot blink to where it does not fit
items:
  grow: {glyph: "!", use: {effect: {resize: 2x2, turns: 9}}}
  stone: {glyph: "%", use: {aim: cell, range: 8, effect: {blink: true}}}
map: |
  @.......
  ..##..##
player: {pack: [grow, stone]}
steps:
  - use grow
  - use stone 7 0
  - expect: {turn: 1, says: no room for you}
  - use stone 5 0
  - expect: {player: {at: [4, 0], cells: 4}}
