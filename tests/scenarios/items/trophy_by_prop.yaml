name: A part that a prop breaks leaves its trophy too
creatures:
  stag: {glyph: H, size: 2x2, health: 40, ai: still, parts: {horn: {cells: [[0, 0]], health: 1, trophy: mammoth_tusk}}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: []}
spawn:
  - {kind: ballista, at: [2, 1]}
  - {kind: stag, at: [4, 1]}
steps:
  - move e
  - expect: {player: {pack: [{kind: mammoth_tusk}]}}
