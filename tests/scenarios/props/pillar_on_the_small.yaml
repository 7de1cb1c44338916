name: A pillar keeps a small body down for two turns
creatures: {post: {glyph: p, health: 30, ai: chase}}
map: ['@......', '#######']
spawn: [{kind: pillar, at: [1, 0]}, {kind: post, at: [4, 0]}]
steps:
  - move e
  - expect: {creatures: [{at: [4, 0], intent: stunned}]}
  - wait 2
  - expect: {creatures: [{at: [3, 0]}]}
