# yaml-language-server: $schema=../../../schemas/scenario.json
name: The dragon spends a turn coming round
creatures:
  dragon: {extends: dragon, attacks: null} # so that it has nothing better to do
map: |
  ..........@
  ...........
  ...........
spawn:
  - {kind: dragon, at: [0, 0]}
steps:
  - expect: {creatures: [{facing: w}]}
  - wait
  - expect: {creatures: [{facing: e, at: [0, 0]}]}
