name: A loaded die hastens one who uses a skill
creatures:
  lump: {glyph: L, size: 2x2, health: 40, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [loaded_die]}
spawn:
  - {kind: lump, at: [2, 1]}
steps:
  - skill dive 2 1
  - expect: {player: {statuses: [hasted]}}
