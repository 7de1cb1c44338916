name: A chain killed through many segments at once dies once, and offers its relics once
creatures:
  snake: {glyph: S, health: 3, ai: still, limbs: {kind: chain, length: 4, splits: true}}
items:
  lance: {glyph: /, use: {aim: line, range: 8, effect: {damage: 3}}}
map: |
  @......
player: {pack: [lance]}
spawn:
  - {kind: snake, at: [2, 0], great_beast: true}
steps:
  - use lance 6 0
  - expect: {creatures: 0, offer: 3, picture: ["@......"]}
