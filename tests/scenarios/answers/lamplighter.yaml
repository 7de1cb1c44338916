name: A lamplighter that misses thaws what the hero stood beside
map: |
  .......
  .@.....
  .......
spawn:
  - {kind: ice_block, at: [0, 0]}
  - {kind: lamplighter, at: [6, 1]}
steps:
  - wait
  - move se
  - expect: {player: {health: 10}, props: 1}
  - move e 3
  - expect: {props: 0}
