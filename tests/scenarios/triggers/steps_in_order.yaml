name: Steps in a list run in order, so a stun doubles only what follows it
creatures:
  post: {glyph: p, health: 20, ai: still}
items:
  rod: {glyph: "-", use: {aim: creature, range: 3, effect: [{damage: 1}, {stun: 1}, {damage: 3}, {on: self, fortify: 1}]}}
map: ['@..']
player: {pack: [rod]}
spawn: [{kind: post, at: [2, 0]}]
steps:
  - use rod 2 0
  - expect: {creatures: [{health: 13}], player: {max_health: 11}}
