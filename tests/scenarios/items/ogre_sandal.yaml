name: An ogre's sandal hurts what a large hero steps beside
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [ogre_sandal, growth_draught]}
spawn:
  - {kind: mite, at: [4, 1]}
steps:
  - move e
  - move e
  - expect: {creatures: [{health: 20}]}
  - move w 3
  - use growth_draught
  - move e 2
  - expect: {creatures: [{health: 17}]}
