name: A wide body shoots from the cell that has a clear line, not through the wall before its nearest
creatures:
  rank: {glyph: H, size: 1x3, health: 9, ai: chase, traits: [guards], attacks: [{kind: shot, range: 4, effect: {damage: 1}}]}
map: |
  .....
  .....
  .#..@
spawn:
  - {kind: rank, at: [0, 0]}
steps:
  - wait
  - expect: {picture: ["H....", "H**..", "H#.*@"]}
