name: Fire from a brazier spreads through oil, burns a giant and reaches a keg
creatures: {post: {glyph: P, size: 2x2, health: 40, ai: still}}
map: ['..........', '@...]]]]].', '..........', '..........']
spawn: [{kind: post, at: [6, 1]}, {kind: brazier, at: [1, 1]}, {kind: powder_keg, at: [9, 1]}]
steps:
  - move e
  - wait 6
  - expect: {props: 0, creatures: [{health: "<25"}]}
  - wait 10
  - expect: {map: ["..........", "..........", "..........", ".........."]}
