name: A casting that is left to cool gets up
map: |
  @.......
spawn:
  - {kind: casting, at: [6, 0]}
steps:
  - wait 4
  - expect: {creatures: []}
  - wait 2
  - expect: {props: 0, creatures: [{kind: clockwork}]}
