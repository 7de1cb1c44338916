name: A heavy body crushes a light one that has no room, and stays put while it lives
creatures:
  roller: {glyph: R, size: 2x2, health: 5, ai: chase, crush: 3}
  post: {glyph: p, health: 4, ai: still}
map: |
  ...#@
  ...##
spawn:
  - {kind: roller, at: [0, 0]}
  - {kind: post, at: [2, 0]}
steps:
  - wait
  - expect: {creatures: [{at: [0, 0]}, {health: 1}]}
  - wait
  - expect: {creatures: [{at: [1, 0]}]}
