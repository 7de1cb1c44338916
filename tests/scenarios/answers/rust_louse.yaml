name: A rust louse's spray blunts the blade
player: {pack: [sword]}
map: |
  ........
  .@......
  ........
spawn:
  - {kind: rust_louse, at: [3, 0]}
steps:
  - wait 2
  - expect: {player: {health: 9, statuses: [rusted]}}
  - wait
  - move e
  - expect: {creatures: [{health: 4}]}
