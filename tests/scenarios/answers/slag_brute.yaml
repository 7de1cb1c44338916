name: A slag brute that wades after the hero sets hard, and can be climbed
map: |
  ...~......
  .@.~......
  ...~......
  ...~......
spawn:
  - {kind: slag_brute, at: [6, 1]}
steps:
  - wait
  - move s
  - wait 3
  - expect: {creatures: [{statuses: [toppled]}]}
  - move e
  - climb e
  - stab
  - expect: {player: {health: 10, riding: 2}}
