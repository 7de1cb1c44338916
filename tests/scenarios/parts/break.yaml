name: A part takes damage with the body, and its attack is lost when it breaks, even in mid wind-up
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
      - {kind: sweep, part: club, windup: 3, effect: {damage: 3}}
      - {kind: stomp, without: club, effect: {damage: 1}}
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
  - move e
  - expect: {creatures: [{health: 38, intent: winding_up, parts: [{health: 6}, {name: strap}, {name: club, health: 2}]}]}
  - move e
  - expect: {says: The brute has its club broken! The brute loses its aim. The brute stomps, creatures: [{health: 36}]}
  - move e
  - expect: {player: {health: 9}, creatures: [{health: 35}]}
