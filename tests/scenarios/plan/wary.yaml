name: A wary giant goes round the plates
creatures:
  sly: {glyph: T, size: 2x2, health: 20, damage: 1, ai: chase, traits: [wary]}
map: |
  ....^...@
  ....^....
  .........
  .........
spawn:
  - {kind: sly, at: [0, 0]}
steps:
  - wait 9
  - expect: {player: {health: "<10"}, creatures: [{health: 20}]}
