name: A plumb line topples a giant that a prop hurts
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [plumb_line]}
spawn:
  - {kind: ballista, at: [2, 1]}
  - {kind: lump, at: [4, 1]}
steps:
  - move e
  - expect: {creatures: [{health: 31, statuses: [toppled]}]}
