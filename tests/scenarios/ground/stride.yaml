name: A large body strides over a gap that stops a small one, but not over one as wide as itself
creatures:
  lump: {glyph: L, size: 2x2, health: 5, ai: chase}
  nipper: {glyph: n, health: 5, ai: chase}
map: |
  ...._...__.@
  ...._...__..
spawn:
  - {kind: lump, at: [2, 0]}
  - {kind: nipper, at: [0, 0]}
steps:
  - wait 9
  - expect: {picture: ["...n_..LL_.@", "...._..LL_.."]}
