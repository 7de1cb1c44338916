name: A magpie's nest gives one javelin a floor
creatures:
  husk: {glyph: U, size: 2x2, health: 2, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [magpie_nest]}
spawn:
  - {kind: husk, at: [2, 1]}
  - {kind: husk, at: [0, 2]}
steps:
  - move e
  - move s
  - expect: {creatures: 0, player: {pack: [{kind: magpie_nest}, {kind: javelin, uses: 1}]}}
