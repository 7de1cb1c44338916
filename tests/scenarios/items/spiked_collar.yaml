name: A spiked collar adds to an ally's bite
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [spiked_collar]}
spawn:
  - {kind: hound, at: [3, 1]}
  - {kind: mite, at: [4, 1]}
steps:
  - wait
  - expect: {creatures: [{kind: hound}, {health: 16}]}
