name: A chain cut through becomes two creatures that share nothing
creatures:
  crawler: {glyph: c, health: 10, ai: still, limbs: {kind: chain, length: 6, splits: true}}
map: |
  .......
  ###@...
spawn:
  - {kind: crawler, at: [0, 0]}
steps:
  - move n
  - expect: {picture: ["ccc.ccc", "###@..."], creatures: [{id: 2, health: 4}, {id: 3, health: 4}]}
  - move ne 2
  - expect: {picture: ["ccc....", "###@..."], creatures: [{id: 2, health: 4}]}
