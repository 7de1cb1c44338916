name: A snapper that is shoved on to its back can be killed
player: {pack: [sword]}
map: |
  ......
  .@....
  ......
spawn:
  - {kind: snapper, at: [2, 1]}
steps:
  - shove e
  - expect: {creatures: [{statuses: [stunned]}]}
  - move e 2
  - expect: {creatures: [], player: {health: 10}}
