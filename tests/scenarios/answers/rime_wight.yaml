name: A felled wight is shoved into a giant before it thaws
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still}
map: |
  @.......
  ........
spawn:
  - {kind: rime_wight, at: [1, 0], health: 2}
  - {kind: lump, at: [6, 0]}
steps:
  - move e
  - expect: {props: [{kind: wight_ice}]}
  - move e
  - wait 8
  - expect: {props: 0, creatures: [{health: 15}]}
