name: A step out of the line keeps the hero from being reeled into the water
map: |
  ..~~~..
  @.~~~..
  ..~~~..
spawn:
  - {kind: ice_fisher, at: [6, 1]}
steps:
  - wait
  - move n
  - expect: {player: {at: [0, 0], health: 10}, creatures: [{intent: stunned}]}
