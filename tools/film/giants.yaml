name: The README's screenshot
map: |
  ######T######T######T####
  ###.....................#
  ##......................#
  #.......................#
  #.......................#
  +.......................#
  #.......@...............T
  #.......................#
  #.......................#
  #~~...\\\\\.............#
  #~~~~\\\\\\\\...........#
  ##~~~~"..\\\.......,,..##
  #########################
player: {sight: 16, pack: [spear, healing_draught, growth_draught, bomb]}
spawn:
  - {kind: mammoth, at: [14, 4], great_beast: true}
  - {kind: ogre, at: [3, 2]}
  - {kind: goblin, at: [13, 5]}
  - {kind: orc, at: [13, 9]}
  - {kind: archer, at: [20, 2]}
  - {kind: pillar, at: [7, 3]}
  - {kind: pillar, at: [12, 2]}
  - {kind: pillar, at: [7, 8]}
  - {kind: powder_keg, at: [5, 6]}
  - {kind: powder_keg, at: [18, 10]}
  - {kind: boulder, at: [3, 8]}
  - {kind: brazier, at: [13, 10]}
steps:
  - wait 2
