name: A wall beside the hero does not shorten the warning, although it is not marked
creatures:
  lobber:
    glyph: l
    health: 5
    ai: chase
    attacks:
      - {kind: throw, range: 8, radius: 1, effect: {damage: 3}}
map: |
  ########
  .@......
  ........
  ........
spawn:
  - {kind: lobber, at: [7, 1]}
steps:
  - wait
  - move s 2
  - expect: {player: {health: 10}, creatures: [{intent: stunned}]}
