name: A giant that is already down does not keel over as well
creatures:
  lump:
    glyph: L
    size: 2x2
    health: 40
    parts: {leg: {cells: [[0, 0]], health: 2, broken: {begin: fall}}}
    attacks: [{id: fall, cued: true, kind: stomp, effect: {damage: 3}}]
map: ['@.....', '......']
spawn: [{kind: pillar, at: [1, 0]}, {kind: lump, at: [2, 0]}]
steps:
  - move e
  - expect: {creatures: [{statuses: [toppled], parts: [{health: 0}]}], marks: 0}
