name: A drone spends its sting on whatever is in line
creatures:
  lump: {glyph: L, health: 20, ai: still}
map: |
  ......
  .@....
  ......
spawn:
  - {kind: lump, at: [3, 1]}
  - {kind: drone, at: [4, 1]}
steps:
  - wait
  - move n
  - wait
  - expect: {creatures: [{kind: lump, health: 15}], player: {health: 10}}
