name: An open giant can be climbed and crossed, and a stab reaches a high part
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
      - {kind: sweep, opening: 6, effect: {damage: 3}}
map: |
  ############
  #..........#
  #..........#
  #.@........#
  #..........#
  #..........#
  ############
spawn: [{kind: brute, at: [3, 2]}]
steps:
  - climb e
  - expect: {says: "must be stunned, toppled or asleep", turn: 0}
  - wait
  - move w
  - move e
  - climb e
  - expect: {player: {at: [3, 3], riding: 2}}
  - move ne
  - move e
  - stab
  - expect: {creatures: [{health: 34, parts: [{health: 0}, {}, {}]}]}
  - move e
  - expect: {player: {at: [6, 2], riding: null, health: 10}}
