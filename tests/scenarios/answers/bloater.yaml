name: A bloater bursts, and throws its friend over the edge
map: |
  ........_
  ....@..._
  ........_
spawn:
  - {kind: bloater, at: [5, 1], health: 2}
  - {kind: orc, at: [6, 1]}
steps:
  - move e
  - expect: {creatures: [], player: {at: [1, 1], health: 10}}
