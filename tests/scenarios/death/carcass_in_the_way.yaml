name: A chaser hacks through a carcass that seals the only way
creatures:
  lump: {glyph: L, size: 2x1, health: 2, ai: still, carcass: 2}
  nipper: {glyph: n, health: 5, damage: 1, ai: chase}
map: |
  @....
spawn:
  - {kind: lump, at: [1, 0]}
  - {kind: nipper, at: [4, 0]}
steps:
  - move e
  - wait 6
  - expect: {carcasses: 0, player: {health: "<10"}}
