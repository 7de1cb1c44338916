# yaml-language-server: $schema=../schemas/content.json
# The arenas of the great beasts in champions.yaml. Each is entered from the west as drawn.
gives_way: true

vaults:
  emperor_granary:
    description: Shove the meat under the cages, or draw him into the pillar's shadow. Either leaves time to reach the crown.
    great_beast: R
    entry: [west]
    legend:
      R: rat_emperor
      1: rat
      2: goblin
      "!": healing_draught
      "?": [powder_keg, puffball]
      I: pillar
      f: brazier
      m: meat
      n: hanging_cage
      w: {terrain: tall_grass}
    map: |
      ###...T....T..##
      #......www..1..#
      ....f.wwwww.....
      ...I...www......
      ..........R...!.
      ................
      ....m..n........
      ......n....I....
      ...?.......2.1..
      ###...T....T..##

  glutton_diggings:
    description: Anything that hits a keg will do to crack it, and each blast shakes the roof.
    great_beast: J
    entry: [west]
    legend:
      J: glutton
      1: spider
      2: [wolf, ram_beetle]
      "!": any armor
      I: pillar
      o: boulder
      m: meat
      v: stalactite
      p: puffball
    map: |
      ###.."....###.".##
      #.......v....1...#
      ....I.............
      ..................
      ......v....J......
      ...m............!.
      ..................
      .......v........$.
      ..o...............
      .....p....I..2....
      #".......v.......#
      ###...."..###...##

  drowned_belfry:
    description: Each toll shakes the spikes loose, over it as well as you. The ice and the pillars open it with no noise.
    great_beast: C
    entry: [west]
    legend:
      C: bell_crab
      1: eel
      2: mudskipper
      "!": any gear
      "?": [boulder, ballista]
      I: pillar
      m: meat
      v: stalactite
      c: frost_urn
    map: |
      ###."~~~~~~~~~~"##
      #.....~~~~1~~~...#
      ...I..............
      .......v.......I..
      ...........C......
      ....m..v........!.
      ..................
      ......v..v......$.
      ..?...............
      .....c....I...2...
      #"....~~~~.......#
      ###..~~~~~~~..".##

  keeper_lock:
    description: It rolls after you between the basins, under the cages. Each jet that you dodge leaves less to stand on.
    great_beast: N
    entry: [west]
    legend:
      N: lock_keeper
      1: eel
      2: bloater
      "!": any gear
      "?": [ballista, boulder]
      I: pillar
      b: bell
      n: hanging_cage
      c: frost_urn
    map: |
      ##..~~~T~~~~T~~..##
      .....~~~~1~~~......
      ...................
      ...I..........I....
      .......n...........
      ....b.......N....!.
      .......n...........
      .................$.
      ..?......I.........
      .....c.......2.....
      .......~~~~........
      ##..~~~T~~~~T~~..##

  evil_eye_ledge:
    description: Its stare catches its own harpies. Put out the eye, make a noise by the drop, and step aside.
    great_beast: Y
    entry: [west]
    legend:
      Y: evil_eye
      1: harpy
      2: blaster
      "!": vigor_draught
      "&": any tool
      "?": [boulder, ballista]
      I: pillar
      v: stalactite
      p: puffball
    map: |
      ###..T.._______..##
      #........_____..1.#
      ...I...............
      .......v...........
      ...........Y.....!.
      ....##.............
      ....##..v........&.
      ...................
      ..?...p....I.....$.
      ...............2...
      #......_____......#
      #....._______.....#
      ###..T_______..T.##
