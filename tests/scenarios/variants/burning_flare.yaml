name: A burning giant that misses rings itself with fire, and leaves a turn to step off
creatures:
  lump: {glyph: L, size: 2x2, health: 20, attacks: [{kind: shot, range: 3, opening: 3, effect: {damage: 3}}]}
map: |
  .....
  .@...
  .....
  .....
spawn:
  - {kind: lump, at: [2, 1], variant: burning}
steps:
  - wait
  - move n
  - expect: {player: {health: 10}, map: [".;;;;", ".;;;;", ".;;;;", ".;;;;"], says: The burning lump flares}
  - move w
  - expect: {player: {health: 10}, creatures: [{health: 20}]}
