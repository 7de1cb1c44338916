name: The changeling grows, and throws one foe at another
creatures:
  post: {glyph: p, health: 9, ai: still}
  spitter: {glyph: s, health: 9, attacks: [{kind: throw, range: 9, opening: 9, effect: {damage: 1}}]}
map: ['@.......', '........', '........']
player: {hero: changeling}
spawn: [{kind: post, at: [2, 0]}, {kind: spitter, at: [7, 0]}]
steps:
  - wait
  - move s
  - skill shift
  - skill hurl 7 0
  - expect: {creatures: [{at: [6, 0], health: 4}], player: {nerve: 0}}
