name: Tentacles act alone, keep within their length, and pass damage to the body
creatures:
  squid: {glyph: K, size: 2x2, health: 20, ai: chase, moves: swim, limbs: {kind: tentacles, count: 2, length: 4, damage: 1}}
map: |
  ~~......@
  ~~.......
player: {health: 30}
spawn:
  - {kind: squid, at: [0, 0]}
steps:
  - wait 12
  - expect: {picture: ["KKKKKK..@", "KKKKKK..."], player: {health: 30}}
  - move w 2
  - expect: {player: {health: 28}}
  - move w
  - expect: {picture: ["KKKKK.@..", "KKKKKK..."], creatures: [{health: 18}], player: {health: 27}}
