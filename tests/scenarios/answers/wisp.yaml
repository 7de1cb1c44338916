name: A blow at a wisp that hangs over brambles puts the hero in them
map: |
  @}.
spawn:
  - {kind: wisp, at: [1, 0]}
steps:
  - move e
  - expect: {player: {at: [1, 0], health: 9}, creatures: [{at: [0, 0]}]}
