name: A breath is a cone that never touches its source
creatures:
  drakelet: {glyph: D, size: 2x3, health: 9, ai: chase, attacks: [{kind: breath, range: 6, effect: {damage: 3}}]}
map: |
  .........
  .........
  .....@...
  .........
  .........
spawn:
  - {kind: drakelet, at: [0, 1]}
steps:
  - wait
  - expect:
      picture: |
        .......*.
        DD.*****.
        DD***@**.
        DD.*****.
        .......*.
  - wait 2
  - expect: {player: {health: 7}, creatures: [{health: 9}]}
