name: A bone chisel carries a break on to the other parts
creatures:
  horned: {glyph: H, size: 2x2, health: 40, ai: still, parts: {horn: {cells: [[0, 0]], health: 2}, tail: {cells: [[1, 1]], health: 9}}}
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [bone_chisel]}
spawn:
  - {kind: horned, at: [2, 1]}
  - {kind: mite, at: [4, 1]}
steps:
  - move e
  - expect: {player: {health: 10}, creatures: [{health: 35, parts: [{health: 0}, {health: 6}]}, {health: 17}]}
