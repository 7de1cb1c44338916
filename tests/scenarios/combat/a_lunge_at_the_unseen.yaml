name: A lunge through a door at what was unseen is still told of
creatures:
  post: {glyph: p, health: 9, ai: still}
player: {pack: [spear]}
map: |
  @+.
spawn:
  - {kind: post, at: [2, 0]}
steps:
  - move e
  - expect: {creatures: [{health: 6}], says: You hit something}
