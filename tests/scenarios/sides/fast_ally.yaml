name: A fast ally runs at its foe and not back to the hero
map: ['@.......', '........', '........', '........']
spawn: [{kind: hound, at: [2, 2]}, {kind: goblin, at: [1, 3]}, {kind: archer, at: [7, 0]}]
steps:
  - wait
  - expect: {creatures: [{kind: hound, at: [2, 2]}, {kind: archer}]}
  - wait 2
  - expect: {creatures: [{kind: hound, at: [6, ">=0"]}, {kind: archer}]}
