name: Burning does the same to a giant whatever part is at its corner
creatures:
  toad: {glyph: T, size: 2x2, health: 40, ai: still, parts: {eye: {cells: [[0, 0]], health: 20, tender: 3}}}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [firebrand]}
spawn:
  - {kind: toad, at: [2, 1]}
steps:
  - move e
  - wait 5
  - expect: {creatures: [{health: 32, parts: [{health: 15}]}]}
