name: A body with one cell in sight is seen whole, and one with none is not seen
creatures:
  slab: {glyph: L, size: 3x3, health: 5, ai: still}
map: |
  @............
  .............
  .............
player: {sight: 4}
spawn:
  - {kind: slab, at: [4, 0]}
  - {kind: slab, at: [9, 0]}
steps:
  - expect: {creatures: 2, seen: [{at: [4, 0], cells: 9}]}
