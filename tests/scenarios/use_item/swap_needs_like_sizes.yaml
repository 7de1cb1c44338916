name: One wand does not move a 5x5 body off the amulet, but a wand and a draught do
creatures:
  idol: {glyph: Z, size: 5x5, health: 99, ai: still}
items:
  wand: {glyph: "-", use: {aim: creature, range: 8, effect: {swap: true}}}
  grow: {glyph: "!", use: {effect: {resize: 3x3, turns: 20}}}
map: |
  ............
  ............
  .........@..
  ............
  ............
player: {pack: [wand, grow]}
spawn:
  - {kind: amulet_of_yala, at: [2, 2]}
  - {kind: idol, at: [0, 0]}
steps:
  - use wand 4 2
  - expect: {turn: 0, says: sizes apart}
  - use grow
  - use wand 4 2
  - expect: {state: victory}
