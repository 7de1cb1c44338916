name: One blast touches each part once, and the body once
creatures:
  brute:
    glyph: B
    size: 3x2
    health: 40
    hide: 3
    traits: [climbable]
    parts:
      head: {cells: [[2, 0]], health: 6, traits: [high, head], tender: 2, leaves: [blind]}
      strap: {cells: [[1, 0]], traits: [handhold]}
      club: {cells: [[0, 0], [0, 1]], health: 4}
    attacks:
      - {kind: sweep, part: club, effect: {damage: 3}}
map: |
  ############
  #..........#
  #..........#
  #.@........#
  #..........#
  #..........#
  ############
spawn: [{kind: brute, at: [3, 2]}]
items: {squib: {glyph: s, use: {aim: cell, range: 5, radius: 2, effect: {damage: 3}}}}
player: {pack: [squib]}
steps:
  - use squib 3 2
  - expect: {creatures: [{health: 35, parts: [{health: 1}, {}, {health: 1}]}]}
