name: A headsman's hood strengthens blows after a break
creatures:
  horned: {glyph: H, size: 2x2, health: 40, ai: still, parts: {horn: {cells: [[0, 0]], health: 2}, tail: {cells: [[1, 1]], health: 9}}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [headsman_hood]}
spawn:
  - {kind: horned, at: [2, 1]}
steps:
  - move e 2
  - expect: {creatures: [{health: 33}]}
