name: A magpie's nest gives two javelins a floor
creatures:
  horned: {glyph: H, size: 2x2, health: 40, ai: still, parts: {horn: {cells: [[0, 0]], health: 2}, tail: {cells: [[1, 1]], health: 9}}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [magpie_nest]}
spawn:
  - {kind: horned, at: [3, 1]}
  - {kind: horned, at: [0, 2]}
steps:
  - move sw
  - move e 2
  - expect: {player: {pack: [{uses: 0}, {kind: javelin, uses: 2}]}}
