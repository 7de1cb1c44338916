name: With nothing to hand, the changeling throws a clod, and only at a body
creatures:
  post: {glyph: p, health: 9, ai: still}
map: ['@.......', '........', '........']
player: {hero: changeling, nerve: 3}
spawn: [{kind: post, at: [6, 0]}]
steps:
  - skill shift
  - skill hurl 5 0
  - expect: {says: would hit nothing, player: {nerve: 1}}
  - skill hurl 6 0
  - expect: {creatures: [{at: [6, 0], health: 6}], player: {nerve: 0}}
