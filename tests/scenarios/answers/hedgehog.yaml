name: A shoved hedgehog bowls over what is behind it, and pricks nobody
map: |
  @.......
spawn:
  - {kind: hedgehog, at: [1, 0]}
  - {kind: acornling, at: [5, 0]}
steps:
  - shove e
  - expect: {creatures: [{kind: hedgehog, health: 2}], player: {health: 10}}
