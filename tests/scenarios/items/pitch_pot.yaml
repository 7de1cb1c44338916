name: A pitch pot sets burning what a prop hurts
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [pitch_pot]}
spawn:
  - {kind: ballista, at: [2, 1]}
  - {kind: lump, at: [4, 1]}
steps:
  - move e
  - wait 9
  - expect: {creatures: [{health: 26}]}
