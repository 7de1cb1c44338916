name: A climbing harness hastens a climber
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {hero: climber, pack: [climbing_harness]}
spawn:
  - {kind: lump, at: [2, 1]}
steps:
  - skill hook 2 1
  - expect: {player: {statuses: [hasted]}}
