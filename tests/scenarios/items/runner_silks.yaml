name: A runner's silks hasten a killer
creatures:
  gnat: {glyph: n, health: 1, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [runner_silks]}
spawn:
  - {kind: gnat, at: [2, 1]}
steps:
  - move e
  - expect: {player: {statuses: [hasted]}}
