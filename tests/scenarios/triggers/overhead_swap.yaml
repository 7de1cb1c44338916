name: A prop that hangs takes up no cell after a swap
props:
  vane:
    glyph: v
    traits: [overhead]
    triggers:
      - {when: turn, do: {radius: 3, swap: true}}
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still}
map: |
  @...........
  ............
spawn:
  - {kind: lump, at: [6, 0]}
  - {kind: vane, at: [9, 0]}
steps:
  - wait
  - expect: {creatures: [{at: [8, 0]}]}
