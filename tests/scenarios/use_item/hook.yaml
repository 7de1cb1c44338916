name: A hook draws a light body to the hero, and the hero to a heavy one
creatures:
  small: {glyph: s, health: 5, ai: still}
  large: {glyph: L, size: 2x1, health: 5, ai: still}
items:
  hook: {glyph: "?", uses: 2, use: {aim: creature, range: 8, effect: {pull: true}}}
map: |
  .....@.....
player: {pack: [hook]}
spawn:
  - {kind: small, at: [0, 0]}
  - {kind: large, at: [9, 0]}
steps:
  - use hook 0 0
  - use hook 10 0
  - expect: {picture: ["....s...@LL"]}
