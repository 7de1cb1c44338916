name: A hunting horn calls a hound at a break
creatures:
  horned: {glyph: H, size: 2x2, health: 40, ai: still, parts: {horn: {cells: [[0, 0]], health: 2}, tail: {cells: [[1, 1]], health: 9}}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [hunting_horn]}
spawn:
  - {kind: horned, at: [2, 1]}
steps:
  - move e
  - expect: {creatures: [{kind: horned}, {kind: hound, ally: true}]}
