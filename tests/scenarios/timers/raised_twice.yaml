name: A second raised wall lasts its time, and the bridge returns
creatures:
  c: {glyph: c, health: 5, damage: 1, ai: chase}
  p: {glyph: p, health: 5, ai: still}
items:
  s: {glyph: s, uses: 2, use: {aim: cell, range: 3, effect: {raise: raised_wall, turns: 6}}}
  d: {glyph: d, use: {aim: cell, range: 3, effect: {breaks: true}}}
player: {pack: [s, d]}
map: |
  #######
  #_____#
  #@.=..#
  #_____#
  #######
spawn:
  - {kind: p, at: [5, 2]}
steps:
  - use s 3 2
  - use d 3 2
  - use s 3 2
  - wait 12
  - expect: {map: ["#######","#_____#","#..=..#","#_____#","#######"]}
