# yaml-language-server: $schema=../../../schemas/scenario.json
name: The drover ropes a foe
map: |
  @.....
player: {hero: drover}
spawn:
  - {kind: archer, at: [5, 0]}
steps:
  - skill lasso 5 0
  - expect: {creatures: [{at: [1, 0], statuses: [held]}]}
