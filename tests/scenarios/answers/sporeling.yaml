name: A sporeling leaves a springcap where it dies, and that crosses a chasm
map: |
  @..__..
spawn:
  - {kind: sporeling, at: [1, 0], health: 2}
steps:
  - move e
  - expect: {props: [{kind: springcap, at: [1, 0]}]}
  - move e
  - expect: {player: {at: [6, 0]}}
