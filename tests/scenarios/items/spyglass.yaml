name: A spyglass adds to a tool's damage
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [spyglass, bow]}
spawn:
  - {kind: mite, at: [5, 1]}
steps:
  - use bow 5 1
  - expect: {creatures: [{health: 14}]}
