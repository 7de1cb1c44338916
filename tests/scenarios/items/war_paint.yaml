name: War paint adds to blows only at full nerve
creatures:
  horned: {glyph: H, size: 2x2, health: 40, ai: still, parts: {horn: {cells: [[0, 0]], health: 2}, tail: {cells: [[1, 1]], health: 9}}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [war_paint, wishbone]}
spawn:
  - {kind: horned, at: [2, 1]}
steps:
  - move e
  - expect: {creatures: [{health: 38}]}
  - move e
  - expect: {creatures: [{health: 33}]}
