name: The climber hooks on with no opening
creatures: {lump: {glyph: L, size: 2x2, health: 30, traits: [climbable], ai: still}, post: {glyph: p, health: 9, ai: still}}
map: ['@.......', '........']
player: {hero: climber}
spawn: [{kind: lump, at: [3, 0]}, {kind: post, at: [7, 1]}]
steps:
  - skill leap 3 0
  - expect: {says: You are not riding}
  - skill hook 3 0
  - expect: {player: {hero: climber, riding: 2, at: [3, 0], nerve: 0}}
