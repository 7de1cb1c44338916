name: A venomous giant weeps venom once it is half dead, and there is time to step out
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still, traits: [climbable]}
map: |
  .....
  .@...
  .....
  .....
spawn:
  - {kind: lump, at: [2, 1], variant: venomous, health: 12}
steps:
  - move e
  - expect: {player: {health: 10}}
  - move w
  - wait
  - expect: {player: {health: 10}}
  - move e
  - expect: {player: {health: 9}}
