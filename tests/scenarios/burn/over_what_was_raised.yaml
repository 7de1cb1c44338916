name: Fire over fire, a broken raised wall or an item burns out to what was there at first
items:
  brand: {glyph: "%", uses: 2, use: {aim: line, range: 3, effect: {breaks: true, raise: fire, turns: 3}}}
  seed: {glyph: "%", use: {aim: cell, range: 3, effect: {raise: raised_wall, turns: 30}}}
player: {pack: [brand, seed]}
map: |
  XXXXX
  @.,"X
  XXXXX
spawn:
  - {kind: amulet_of_yala, at: [2, 1]}
steps:
  - use seed 3 1
  - use brand 3 1
  - use brand 3 1
  - wait
  - expect: {map: ["#####", ".;;;#", "#####"]}
  - wait
  - expect: {map: ["#####", '..,"#', "#####"], items: [{kind: amulet_of_yala, at: [2, 1]}]}
