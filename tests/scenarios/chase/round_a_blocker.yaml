name: A chaser goes the long way round a body that will not move
creatures:
  nipper: {glyph: n, health: 5, damage: 1, ai: chase}
  post: {glyph: P, health: 5, ai: still}
map: |
  #######
  #....@#
  #.###.#
  #.....#
  #######
spawn:
  - {kind: nipper, at: [2, 1]}
  - {kind: post, at: [3, 1]}
steps:
  - wait 9
  - expect: {creatures: [{at: [5, 2]}, {at: [3, 1]}], player: {health: 9}}
