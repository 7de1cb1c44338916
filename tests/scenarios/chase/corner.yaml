name: A chaser neither cuts a corner, nor strikes round it, nor freezes there
creatures:
  nipper: {glyph: n, health: 5, damage: 1, ai: chase}
map: |
  ####
  #..#
  ##@#
  ####
spawn:
  - {kind: nipper, at: [1, 1]}
steps:
  - move nw
  - expect: {turn: 0}
  - wait
  - expect: {creatures: [{at: [2, 1]}], player: {health: 10}}
  - wait
  - expect: {player: {health: 9}}
