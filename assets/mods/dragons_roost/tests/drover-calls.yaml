# yaml-language-server: $schema=../../../schemas/scenario.json
name: The drover calls an ox
map: |
  @...
  ....
player: {hero: drover, nerve: 3}
steps:
  - skill call_ox
  - expect: {player: {nerve: 0}, creatures: [{kind: ox, ally: true}]}
