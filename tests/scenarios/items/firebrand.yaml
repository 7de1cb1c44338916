name: A firebrand leaves its victim burning
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [firebrand]}
spawn:
  - {kind: mite, at: [2, 1]}
steps:
  - move e
  - wait 9
  - expect: {creatures: [{health: 15}]}
