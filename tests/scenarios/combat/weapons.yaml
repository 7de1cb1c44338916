name: An axe strikes all round, each body once, and a spear strikes as the hero steps
creatures:
  post: {glyph: p, health: 20, ai: still}
  slab: {glyph: L, size: 3x1, health: 20, ai: still}
items:
  cleaver: {glyph: ), role: weapon, perks: {sweep: 1}}
  pike: {glyph: /, role: weapon, perks: {lunge: 1, damage: 1}}
map: |
  .....
  .@...
  .....
player: {pack: [cleaver, pike]}
spawn:
  - {kind: slab, at: [0, 0]}
  - {kind: post, at: [0, 2]}
  - {kind: post, at: [3, 1]}
steps:
  - move n
  - expect: {creatures: [{health: 18}, {health: 18}, {health: 20}]}
  - use pike
  - move e
  - expect: {player: {at: [2, 1]}, creatures: [{health: 18}, {health: 18}, {health: 17}]}
