name: A butcher's hook makes a maimed giant bleed as it walks
creatures:
  stalker: {glyph: S, size: 2x2, health: 40, damage: 1, ai: chase, parts: {horn: {cells: [[0, 0]], health: 2}}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [butcher_hook]}
spawn:
  - {kind: stalker, at: [2, 1]}
steps:
  - move e
  - expect: {creatures: [{health: 38}]}
  - move w
  - expect: {creatures: [{health: 36}]}
