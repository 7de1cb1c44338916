name: A dodged swat hurts the giant, a handhold is safe from a shake, and a roll throws the rider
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
      - {kind: swat, cooldown: 9, effect: {damage: 5}}
      - {kind: shake, cooldown: 9, effect: {damage: 2, knockback: 1}}
      - {kind: roll, effect: {damage: 3, knockback: 1}}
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
  - wait
  - expect: {marks: [{cells: [[3, 3]]}]}
  - move e
  - expect: {creatures: [{health: 35}], player: {health: 10}}
  - wait
  - move n
  - expect: {marks: 0, player: {health: 10, riding: 2}}
  - wait 2
  - expect: {player: {health: 7, riding: null}}
