name: A chain follows its head round corners
creatures:
  snake: {glyph: S, health: 9, damage: 1, ai: chase, limbs: {kind: chain, length: 3}}
map: |
  .....
  .####
  ....@
spawn:
  - {kind: snake, at: [1, 0]}
steps:
  - wait 3
  - expect: {picture: ["SS...", "S####", "S...@"]}
  - wait 4
  - expect: {picture: [".....", ".####", "SSSS@"], player: {health: 9}}
