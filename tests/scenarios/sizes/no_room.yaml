name: Growing inside bedrock is refused, with the reason, and the draught is kept
map: |
  XXXXX
  X.@.X
  XXXXX
player: {pack: [growth_draught]}
steps:
  - use growth_draught
  - expect: {turn: 0, says: no room, player: {cells: 1, pack: 1}}
