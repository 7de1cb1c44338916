name: Only a large kill feeds the hero
creatures:
  nipper: {glyph: n, health: 2, damage: 5, ai: chase}
  slab: {glyph: S, size: 2x2, health: 2, ai: still}
items:
  fang: {glyph: $, role: relic, perks: {feast: 3}}
map: |
  .@..
  ....
player: {pack: [fang]}
spawn:
  - {kind: nipper, at: [0, 0]}
  - {kind: slab, at: [2, 0]}
steps:
  - wait
  - move w
  - expect: {player: {health: 5}}
  - move e
  - expect: {player: {health: 8}}
