name: A heavy body shoves a light one out of its path
creatures:
  roller: {glyph: R, size: 2x2, health: 5, ai: chase, crush: 3}
  post: {glyph: p, health: 4, ai: still}
map: |
  ##.#######
  .........@
  ..........
  ##########
spawn:
  - {kind: roller, at: [0, 1]}
  - {kind: post, at: [2, 1]}
steps:
  - wait
  - expect: {creatures: [{at: [1, 1]}, {at: [2, 0], health: 4}], says: shoves}
