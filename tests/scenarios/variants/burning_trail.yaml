name: A burning giant trails fire, but not through water
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: chase, damage: 1}
map: |
  ....~~~.....@
  ....~~~......
spawn:
  - {kind: lump, at: [0, 0], variant: burning}
steps:
  - wait 2
  - expect: {creatures: [{kind: lump, variant: burning, at: [2, 0], health: 20}], map: [".;;;~~~......", ".;;;~~~......"]}
  - wait 4
  - expect: {creatures: [{at: [6, 0]}], map: ["....~~~......", "....~~~......"]}
