name: A sabrecat that is thawed beside an orc goes for the orc
map: |
  @..........
  ...........
spawn:
  - {kind: frozen_cat, at: [1, 0]}
  - {kind: orc, at: [7, 1]}
steps:
  - move e
  - wait 3
  - expect: {props: 0, player: {health: 10}, says: sabrecat hits the orc}
