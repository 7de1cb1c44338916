name: A pillar fells a behemoth, and the hero climbs it
map: |
  #####T#######T#######
  ###.................#
  ##..................#
  #...................#
  #...................#
  #"....@.............#
  #...................#
  ##..................#
  ###.........~~~~....#
  ###........~~~~~~...#
  #######T#############
player: {sight: 14, pack: [sword, healing_draught]}
spawn:
  - {kind: behemoth, at: [10, 3], great_beast: true}
  - {kind: pillar, at: [7, 5]}
  - {kind: powder_keg, at: [15, 2]}
  - {kind: boulder, at: [4, 2]}
steps:
  - move e
  - move e 3
  - climb ne
  - move ne
  - stab
  - stab
