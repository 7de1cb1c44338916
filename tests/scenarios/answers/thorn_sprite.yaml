name: A dodge toward a thorn sprite ends beside it, with its hedge behind
map: |
  ......
  .@....
  ......
spawn:
  - {kind: thorn_sprite, at: [4, 1]}
steps:
  - wait
  - move ne
  - move e
  - expect: {map: ["......", "}}}}..", "......"]}
  - move se
  - expect: {creatures: [], player: {health: 10}}
