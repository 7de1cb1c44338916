name: A stomp marks all round, hits friend and foe once each, and not its source
creatures:
  stomper: {glyph: T, size: 2x2, health: 9, ai: chase, attacks: [{kind: stomp, effect: {damage: 3}}]}
  slab: {glyph: L, size: 1x2, health: 9, ai: still}
map: |
  ......
  ....@.
  ......
  ......
spawn:
  - {kind: stomper, at: [2, 1]}
  - {kind: slab, at: [1, 1]}
steps:
  - wait
  - expect:
      marks: [{turns: 1}]
      picture: |
        .****.
        .LTT@.
        .LTT*.
        .****.
  - wait
  - expect: {player: {health: 7}, creatures: [{health: 9, intent: hunting}, {health: 6}]}
