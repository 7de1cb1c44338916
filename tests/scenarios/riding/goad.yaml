name: From its head, a goad sends the next attack that way, and then it throws the rider
creatures:
  post: {glyph: p, health: 3, ai: still}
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
      - {kind: charge, range: 4, opening: 9, effect: {damage: 3}}
map: |
  ############
  #..........#
  #..........#
  #.@........#
  #..........#
  #..........#
  ############
spawn: [{kind: brute, at: [3, 2]}, {kind: post, at: [8, 3]}]
items: {line: {glyph: l, use: {aim: creature, range: 9, effect: {stun: 9, mount: true}}}}
player: {pack: [line]}
steps:
  - use line 3 3
  - goad e
  - expect: {says: only from its head}
  - move ne
  - move e
  - goad e
  - expect: {creatures: [{kind: brute, at: [7, 2]}], player: {riding: null, health: 10}, says: The brute kills the post}
