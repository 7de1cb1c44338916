name: A wanderer moves, but never takes up the chase
creatures:
  moth: {glyph: m, health: 1, damage: 1, ai: wander}
map: |
  @_...
  __...
  __...
spawn:
  - {kind: moth, at: [2, 0]}
steps:
  - wait 30
  - expect: {player: {health: 10}, creatures: [{intent: wandering, at: [">1", ">0"]}]}
