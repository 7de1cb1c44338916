name: An ore cart runs to the end of its rails, and topples what is crossing them
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still, traits: [climbable]}
map: |
  ..........
  @[[[[[[[[.
  ..........
spawn:
  - {kind: ore_cart, at: [1, 1]}
  - {kind: lump, at: [7, 1]}
steps:
  - move e
  - expect: {props: [{at: [6, 1]}], creatures: [{health: 15, statuses: [toppled]}]}
