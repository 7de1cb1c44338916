name: A body falls only when all of it is over the chasm, and leaves no carcass
creatures:
  lump: {glyph: L, size: 2x1, health: 50, ai: still, carcass: 3}
items:
  horn: {glyph: "&", uses: 2, use: {aim: creature, range: 8, effect: {knockback: 2}}}
map: |
  @..___
player: {pack: [horn]}
spawn:
  - {kind: lump, at: [1, 0]}
steps:
  - use horn 1 0
  - expect: {picture: ["@.LL__"]}
  - use horn 2 0
  - expect: {creatures: 0, carcasses: 0, says: falls}
