name: A crowbar adds to a prop's damage
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [crowbar]}
spawn:
  - {kind: ballista, at: [2, 1]}
  - {kind: lump, at: [4, 1]}
steps:
  - move e
  - expect: {creatures: [{health: 28}]}
