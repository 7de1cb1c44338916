name: A blow from the ground meets hide at a high part, which an arrow reaches, and a toppling lowers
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
  #.....@....#
  #..........#
  #..........#
  #..........#
  ############
spawn: [{kind: brute, at: [3, 2]}]
items: {trip: {glyph: t, use: {aim: creature, range: 2, effect: {topple: 3}}}}
player: {pack: [bow, trip]}
steps:
  - move w
  - expect: {creatures: [{health: 39, parts: [{health: 6}, {}, {}]}]}
  - use trip 5 2
  - move w
  - expect: {creatures: [{health: 33, parts: [{health: 0}, {}, {}]}]}
