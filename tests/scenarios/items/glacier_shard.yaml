name: A glacier shard freezes two attackers a floor, and no more
creatures:
  biter: {glyph: b, health: 20, damage: 1, ai: chase}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [glacier_shard]}
spawn:
  - {kind: biter, at: [2, 1]}
steps:
  - wait
  - expect: {player: {health: 9}, creatures: [{statuses: [frozen]}]}
  - wait 8
  - expect: {player: {health: 7, pack: [{uses: 0}]}, creatures: [{statuses: []}]}
