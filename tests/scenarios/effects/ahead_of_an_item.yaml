name: An item's step that goes ahead follows its aim
items:
  lance: {glyph: l, use: {aim: cell, range: 3, effect: {on: ahead, length: 2, damage: 5}}}
creatures:
  post: {glyph: p, health: 9, ai: still}
map: |
  ######
  #....#
  #@...#
  ######
player: {pack: [lance]}
spawn:
  - {kind: post, at: [1, 1]}
  - {kind: post, at: [3, 2]}
steps:
  - use lance 2 2
  - expect: {creatures: [{health: 9}, {health: 4}]}
