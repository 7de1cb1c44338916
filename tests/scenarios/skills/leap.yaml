name: A leap comes down on a foe
creatures: {lump: {glyph: L, size: 2x2, health: 30, traits: [climbable], ai: still}, post: {glyph: p, health: 9, ai: still}}
map: ['@.......', '........']
player: {hero: climber, pack: [flash_powder]}
spawn: [{kind: lump, at: [1, 0]}, {kind: post, at: [5, 1]}]
steps:
  - use flash_powder
  - climb e
  - skill leap 5 1
  - expect: {player: {riding: null, at: [4, 0]}, creatures: [{}, {health: 3}]}
