name: Sight and paths are right on the very turn that a wall breaks
creatures:
  lurker: {glyph: l, health: 5, damage: 1, ai: hunt}
items:
  pick: {glyph: (, use: {aim: line, range: 1, effect: {breaks: true}}}
map: |
  ######
  #.@#.#
  ######
player: {pack: [pick]}
spawn:
  - {kind: lurker, at: [4, 1]}
steps:
  - wait 2
  - expect: {seen: 0}
  - use pick 3 1
  - expect:
      seen: [{at: [3, 1], intent: hunting}]
      sight: [vvvvvv, vvvvvv, vvvvvv]
      map: ["######", "#..,.#", "######"]
