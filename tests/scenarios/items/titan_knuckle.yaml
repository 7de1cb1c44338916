name: A titan's knuckle throws foes back as the hero's size changes
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [titan_knuckle, shrinking_draught]}
spawn:
  - {kind: mite, at: [3, 1]}
steps:
  - use shrinking_draught
  - expect: {creatures: [{health: 16, at: [5, 1]}]}
