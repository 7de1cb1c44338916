name: The wild mark any but their own kind
creatures:
  bear: {glyph: B, size: 2x2, health: 20, side: wild, attacks: [{kind: sweep, effect: {damage: 3}}]}
  post: {glyph: p, health: 3, ai: still}
map: ['@#......', '.#......']
spawn: [{kind: bear, at: [2, 0]}, {kind: bear, at: [4, 0]}, {kind: post, at: [7, 0]}]
steps:
  - wait 6
  - expect: {creatures: [{health: 20}, {health: 20}]}
