name: A chaser that a body keeps out waits behind it, and not at the wall that is nearer the hero
creatures:
  lump: {glyph: l, health: 5, damage: 1, ai: chase}
  post: {glyph: p, health: 5, ai: still}
map: |
  ########
  #@.....#
  ######.#
  #......#
  ########
spawn:
  - {kind: post, at: [6, 2]}
  - {kind: lump, at: [1, 3]}
steps:
  - wait 7
  - expect: {creatures: [{kind: post, at: [6, 2]}, {kind: lump, at: [6, 3]}]}
