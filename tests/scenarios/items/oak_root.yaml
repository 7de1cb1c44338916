name: An oak root strengthens one who stands still
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [oak_root]}
spawn:
  - {kind: mite, at: [3, 1]}
steps:
  - move e 2
  - expect: {creatures: [{health: 18}]}
  - move e
  - expect: {creatures: [{health: 14}]}
