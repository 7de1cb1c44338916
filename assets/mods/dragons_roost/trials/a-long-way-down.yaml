# yaml-language-server: $schema=../../../schemas/scenario.json
name: A long way down
trial:
  goal: Drop the dragon in the pit, unhurt.
  par: 4
  kill: [dragon]
  unhurt: true
  hint: Only one ballista is in line with the torn wing, and it is too far to walk. A rope pulls the lighter end.
  moral: What flies can fall.
creatures:
  dragon: {extends: dragon, parts: {wing: {health: 5}}}
map: |
  ###############
  #......______.#
  #......______.#
  #......______.#
  #......______.#
  #......______.#
  #.@....______.#
  #......______.#
  ###############
player: {hero: drover, skills: [lasso], nerve: 1}
spawn:
  - {kind: ballista, at: [3, 1]}
  - {kind: ballista, at: [3, 6]}
  - {kind: ox, at: [1, 1]}
  - {kind: dragon, at: [8, 1]}
steps: [wait]
