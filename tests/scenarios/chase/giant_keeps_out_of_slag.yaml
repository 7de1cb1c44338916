name: A giant that cannot reach the hero does not wait in slag
creatures:
  lump: {glyph: L, size: 2x2, health: 9, damage: 1, ai: chase}
map: |
  ####|....
  @...|....
  ####|....
spawn:
  - {kind: lump, at: [7, 0]}
steps:
  - wait 12
  - expect: {creatures: [{at: [5, 0], health: 9}]}
