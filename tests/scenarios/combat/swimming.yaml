name: A swimmer cannot strike, but a body large enough to wade can
creatures:
  post: {glyph: p, health: 20, ai: still}
items:
  grow: {glyph: "!", use: {effect: {resize: 2x2, turns: 9}}}
map: |
  @~~.
  ~~~.
player: {pack: [grow]}
spawn:
  - {kind: post, at: [3, 0]}
steps:
  - move e 3
  - expect: {turn: 2, says: cannot strike while you swim}
  - use grow
  - move e
  - expect: {creatures: [{health: "<20"}]}
