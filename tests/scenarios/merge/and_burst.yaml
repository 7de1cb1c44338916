name: Two slimes merge, and the large one bursts into two that do not merge again
creatures:
  blob: {glyph: j, health: 2, ai: chase, merges_into: big_blob}
  big_blob: {glyph: J, size: 2x2, health: 2, ai: chase, bursts: {into: blob, count: 2}}
map: |
  ....@
  .....
spawn:
  - {kind: blob, at: [2, 0]}
  - {kind: blob, at: [2, 1]}
steps:
  - wait
  - expect: {creatures: [{kind: big_blob, at: [2, 0], cells: 4}]}
  - move w
  - wait 5
  - expect: {creatures: [{kind: blob}, {kind: blob}]}
