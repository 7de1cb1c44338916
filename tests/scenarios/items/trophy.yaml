name: A part that the hero breaks leaves its trophy, which has its attack
creatures:
  stag: {glyph: H, size: 2x2, health: 40, ai: still, parts: {horn: {cells: [[0, 0]], health: 1, trophy: mammoth_tusk}}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: []}
spawn:
  - {kind: stag, at: [2, 1]}
steps:
  - move e
  - expect: {player: {pack: [{kind: mammoth_tusk, uses: 2}]}}
  - use mammoth_tusk 2 1
  - expect: {creatures: [{health: 32, at: [3, 1]}]}
