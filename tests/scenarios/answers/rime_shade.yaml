name: A wight that is left lets out a shade, which is open once it misses
map: |
  ...
  @..
  ...
spawn:
  - {kind: wight_ice, at: [1, 1]}
steps:
  - wait 5
  - expect: {props: 0, creatures: [{kind: rime_shade}]}
  - wait 2
  - move n
  - expect: {player: {health: 10}, says: misses}
