name: A chain in a dead end turns round, and is not stranded
creatures:
  snake: {glyph: S, health: 9, damage: 1, ai: chase, limbs: {kind: chain, length: 3}}
map: |
  .....@
spawn:
  - {kind: snake, at: [0, 0]}
steps:
  - wait 3
  - expect: {picture: [".SSSS@"], player: {health: 9}}
