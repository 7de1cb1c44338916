# yaml-language-server: $schema=../schemas/content.json
# The last room of each floor, with its great beast and its best prize. docs/floors.md lists the keys.
# Each is entered from the west as drawn. The far side is kept clear, since the stairs go on the farthest cell.
gives_way: true

vaults:
  ogre_den:
    description: Topple a pillar on it, bowl a keg at it, or let it go for the meat under the cages.
    great_beast: O
    entry: [west]
    legend:
      O: ogre
      1: goblin
      2: [orc, goblin]
      "!": healing_draught
      "?": [powder_keg, boulder]
      k: powder_keg
      I: pillar
      o: boulder
      f: brazier
      m: meat
      n: hanging_cage
      w: {terrain: tall_grass}
    map: |
      ###....T...T..##
      #.........ww1...
      .....f..wwww....
      .........www.k..
      ...I............
      ......n..O....!.
      ..?..m.n........
      ......n....I....
      ...I.......2....
      .......k........
      #..........1..o.
      ###....T...T..##

  ogre_kitchen:
    description: The oil runs from the hearth to its feet. Or ring for dinner, and loose the hound on the cooks.
    great_beast: O
    entry: [west]
    legend:
      O: ogre
      1: goblin
      2: [orc, goblin]
      "!": healing_draught
      "?": [pillar, ballista]
      k: powder_keg
      I: pillar
      f: brazier
      u: oil_barrel
      b: bell
      m: meat
      n: hanging_cage
      d: kennel
      "-": {terrain: oil}
    map: |
      ##....T....T...##
      ..........1......
      ...d....#....u...
      ........#.--.....
      ...f-------...m..
      .....----.O......
      ...?..........!..
      .......k.........
      ....n.n...#..I...
      .....b....#.2....
      ....n.n.....1....
      ##....T....T...##

  ettin_armoury:
    description: It smashes what it walks into, and the racks are full of powder. The engines are loaded, and the archer is careless.
    great_beast: E
    entry: [west]
    legend:
      E: ettin
      1: archer
      2: [orc, goblin]
      3: sapper
      "!": any weapon
      "?": [pillar, boulder]
      k: powder_keg
      I: pillar
      b: bell
      n: hanging_cage
      t: ballista
    map: |
      ##....T.....T...##
      ............2.....
      ...I....##.k......
      ........##.....1..
      ..t...^...........
      ......^...E....!..
      ..t...............
      .......n.n...I..$.
      ...?....b.........
      .......n.n.##k....
      ...........##.3...
      ##....T.....T...##

  troll_pantry:
    description: It steps round plates, but not round meat, oil or ice. Finish it before it lies down to mend.
    great_beast: G
    entry: [west]
    legend:
      G: troll
      1: wolf
      2: [archer, goblin]
      3: orc
      "!": any weapon
      "?": [powder_keg, boulder]
      I: pillar
      f: brazier
      u: oil_barrel
      m: meat
      n: hanging_cage
      c: frost_urn
      d: kennel
      "-": {terrain: oil}
      "/": {terrain: ice}
    map: |
      ###....T....T..###
      #..........2.....#
      ...f-----u....#...
      ......---.....#$..
      ...I....n.........
      ......m.n.G....!..
      ..?.....n.........
      .............I....
      ....c..//.....#...
      .......//..3..#1..
      #...d............#
      ###....T....T..###

  behemoth_run:
    description: Stand before a pillar, a keg or the pit, and step aside. Every crash brings more of the roof down.
    great_beast: B
    entry: [west]
    legend:
      B: behemoth
      1: spider
      2: [wolf, spider]
      "!": any armor
      "?": [puffball, powder_keg]
      k: powder_keg
      I: pillar
      o: boulder
      v: stalactite
      p: puffball
    map: |
      ####.."....###...##
      ##.......v.....1..#
      #....I......?......
      .......v...........
      ..o......^......I..
      .......k....B......
      ..o......^.......!.
      .....v.............
      ...I......v.....k$.
      #......p.......2...
      #_____......v....."
      #______"..###..2.##
      ##_____#######...##

  behemoth_meadow:
    description: It sleeps in dry grass. Burn it, trip it on the ice, or have it run head first into the rock.
    great_beast: B
    entry: [west]
    legend:
      B: behemoth
      1: wolf
      2: [wolf, spider]
      "!": any armor
      "?": [boulder, powder_keg]
      I: pillar
      f: brazier
      u: oil_barrel
      v: stalactite
      c: frost_urn
      p: puffball
      w: {terrain: tall_grass}
      "/": {terrain: ice}
    map: |
      ###.."....www.."..##
      #.....v..wwwww..1..#
      ..ww...wwwwwwww.....
      .wwww.fwwwwuwwww..X.
      ..ww....wwwwwwww..X.
      ....I....wwwB..w....
      ..?......www...w..!.
      .....XX..www...w....
      ...v.XX.v.wwwwww.I$.
      ..........pwww......
      ...c..//.......2....
      #.....//..v.~~~..2.#
      ###"......~~~~~~".##

  worm_hollow:
    description: Its length is its weakness. Pillars fall along it, and the bell draws all of it under the spikes.
    great_beast: W
    entry: [west]
    legend:
      W: worm
      1: spider
      2: {spider: 2, mole: 1}
      "!": any weapon
      "?": [powder_keg, puffball]
      k: powder_keg
      I: pillar
      o: boulder
      f: brazier
      u: oil_barrel
      b: bell
      v: stalactite
      "-": {terrain: oil}
    map: |
      ###..".,...###.."..##
      #.........k....1....#
      ...I...##............
      .......##............
      ..o......v...........
      ......v.v....W.....!.
      .......b.v...........
      ..o...v.v..........$.
      ..........?..........
      ...I....,,....I......
      .....f---u-..##..2...
      #"....-----..##.1..."
      ###......,..####...##

  worm_gallery:
    description: It eats its way through the props of the old mine, and there is powder behind every one. The lanes are long enough for a bolt.
    great_beast: W
    entry: [west]
    legend:
      W: worm
      1: [spider, archer]
      2: {sapper: 1, mole: 1}
      "!": any weapon
      "?": [boulder, ballista]
      k: powder_keg
      I: pillar
      o: boulder
      v: stalactite
      t: ballista
      p: puffball
    map: |
      ##..".,....###..."..##
      ......##k......1.....#
      ..t...##..v..........#
      ..........I...........
      ....p...v.............
      ..?...........W.....!.
      .......v..............
      ..o...##k...........$.
      ......##..v...........
      ....I........k##..2...
      #"......,,....##.1..."
      ###...".,...#####...##

  mammoth_pens:
    description: It charges only along the hall, through kegs and keepers, and the cyclops has been waiting to settle with it.
    great_beast: M
    entry: [west]
    legend:
      M: mammoth
      Y: cyclops
      1: archer
      2: orc
      3: goblin
      "!": any weapon
      k: powder_keg
      I: pillar
      o: boulder
      f: brazier
      t: ballista
      w: {terrain: tall_grass}
    map: |
      ###....T......T.....###
      #.......Y........k.k..#
      ...f...................
      ......I......I.......1.
      .......................
      ..o.....k..2..M........
      .....................!.
      ..t........3...........
      .....................$.
      ......I......I.........
      #~~.....wwwwf.......o..
      #~~~~..wwwwwww...k....#
      ##~~~~"..www..T.....###

  mammoth_ice:
    description: A charge that meets ice or a plate ends on its side. The lanes above and below are safe from it, but not from the wolves.
    great_beast: M
    entry: [west]
    legend:
      M: mammoth
      1: wolf
      2: archer
      3: [sapper, spider]
      "!": any weapon
      "?": [powder_keg, frost_urn]
      k: powder_keg
      I: pillar
      o: boulder
      b: bell
      v: stalactite
      t: ballista
      c: frost_urn
      "/": {terrain: ice}
    map: |
      ###.."....###...."..###
      #.......v......1......#
      ....I......I......k..2.
      .......................
      .....//..v.............
      ..t..//.......M......!.
      .......v..?............
      ..o..................$.
      .......^.v.............
      .......^...............
      ....I......I....c..3...
      #....b..v......1......#
      ###.."....###...."..###

  kraken_mere:
    description: It cannot leave the lake. Shoot across it, fell pillars into it, or shake the roof down over it.
    great_beast: K
    entry: [west]
    legend:
      K: kraken
      1: eel
      2: [mudskipper, spider]
      "!": any gear
      "?": [powder_keg, boulder]
      k: powder_keg
      I: pillar
      b: bell
      t: ballista
      c: frost_urn
      y: {pick: stalactite, terrain: water}
    map: |
      ###.."......k....".###
      #.........I....2.....#
      .....~~~~~~~~~~1~~....
      ...I~~~y~~~~~~~~~~~...
      ....~~~~y~~~~~~~~~~I..
      ..t..b.y~~~K~~~~~~~.!.
      ....~~~~y~~~~~~~~~~t..
      ..?......~~~~~~~~~~.$.
      ....~~~y~~~~~~~~~~~...
      ..c..~~~~~1~~~~~~~....
      ........I....I...k....
      #".........b.........#
      ###......".......".###

  kraken_causeway:
    description: A causeway runs within its reach, lined with things to push in. The shore is longer, and has its own guard.
    great_beast: K
    entry: [west]
    legend:
      K: kraken
      1: eel
      2: [mudskipper, archer]
      3: snapper
      "!": any gear
      k: powder_keg
      I: pillar
      o: boulder
      b: bell
      t: ballista
      c: frost_urn
      y: {pick: stalactite, terrain: water}
    map: |
      ##"..~~~~~~~~~~~~~."#
      ....~~~~~~~~~~~1~~~..
      ..t.~~~y~~~~~~~~~~~..
      ....~~y~~~K~~~~~~~~I.
      ..o..~~y~~~~~~~~~~~..
      ....~~~~~~~~~~~~~~.!.
      ...k.~~~~~~~~~~~~~...
      ......b.I..I..k....$.
      .....................
      ..c..~~~~~1~~~~..2...
      #.....~~~~~~~~...3..#
      ###"...............##

  hydra_cistern:
    description: It is slow, and the oil lies between you. Pillars take several heads at once, and the sluices wash the ground.
    great_beast: Q
    entry: [west]
    legend:
      Q: hydra
      1: [rust_louse, spider]
      2: bloater
      3: archer
      "!": any gear
      "?": [powder_keg, frost_urn]
      k: powder_keg
      I: pillar
      o: boulder
      f: brazier
      u: oil_barrel
      b: bell
      n: hanging_cage
      s: sluice
      t: ballista
      "-": {terrain: oil}
    map: |
      ##..~~~~T~~~~T~~~..##
      .....~~~~~~~~~~......
      ...s.........1.......
      ......--u............
      ...f------.......I...
      ......----..Q......!.
      ..t...^..............
      .....I.^..........3$.
      ..o..................
      .......n.n.?...k.....
      ...s....b....2.......
      .......n.n...........
      ##..~~~~T~~~~T~~~..##

  hydra_garden:
    description: Its venom reaches far, but it must see you. Come through the reeds to the brazier, the urn or the bolt.
    great_beast: Q
    entry: [west]
    legend:
      Q: hydra
      1: [wolf, spider]
      2: [rust_louse, bloater]
      3: eel
      "!": any gear
      "?": [pillar, boulder]
      k: powder_keg
      I: pillar
      f: brazier
      u: oil_barrel
      v: stalactite
      t: ballista
      c: frost_urn
      w: {terrain: tall_grass}
    map: |
      ###..."..T...."...###
      #..www.......1......#
      ..wwwww.I..k.........
      .wwww...............#
      .ww.t...wwww.....I...
      .ww...fwwwuw.Q.....!.
      .ww.?...wwww.........
      .wwww..............$.
      ..www.c..v...........
      ...ww...v..k...2.....
      #....~~~~~~~3~~.....#
      ###"~~~~~~~~~~~~."###

  drake_eyrie:
    description: Break a wing while it is over the rift. The bolts reach that far, and its own breath lights the kegs.
    great_beast: D
    entry: [west]
    legend:
      D: drake
      1: gargoyle
      2: [blaster, imp]
      "!": vigor_draught
      "&": any tool
      "?": [frost_urn, puffball]
      k: powder_keg
      I: pillar
      b: bell
      v: stalactite
      s: sluice
      t: ballista
    map: |
      ###...T..____..T...##
      #........____...1...#
      ...I..v..====........
      .......k.____..k..I..
      ..t......____........
      .....bv..____.D....!.
      ..t......____........
      ......v..____......&.
      ...s...k.____..v..t..
      .........____......$.
      ...I.................
      #....?....v.....2...#
      ###...T........T...##

  drake_hoard:
    description: It lies among its own powder and oil. Give it a reason to breathe, and have a sluice at your back.
    great_beast: D
    entry: [west]
    legend:
      D: drake
      1: imp
      2: [gargoyle, blaster]
      "!": vigor_draught
      "&": any tool
      "?": [boulder, ballista]
      k: powder_keg
      I: pillar
      u: oil_barrel
      b: bell
      n: hanging_cage
      s: sluice
      t: ballista
      "-": {terrain: oil}
    map: |
      #____..T.....T..____#
      #__.........1.....__#
      ....s...n.k..........
      .......n......u--....
      ..t...b.n.k..----..!.
      .......n....D........
      ..?................&.
      .....I....k..----....
      ..............u--..$.
      ....s...I............
      #__.......k..2....__#
      #____..T.....T..____#

  colossus_nave:
    description: Pillars, bolts and kegs all bear on its post, and each is a step nearer its feet. A sentinel's beam hurts it too.
    great_beast: Z
    entry: [west]
    legend:
      Z: colossus
      N: sentinel
      "!": healing_draught
      "?": [boulder, powder_keg]
      k: powder_keg
      I: pillar
      o: boulder
      b: bell
      v: stalactite
      s: sluice
      t: ballista
      c: frost_urn
    map: |
      ###...T.....T.....T####
      #........N.......k...##
      ...!...........v...I..#
      .......................
      ....I.......k..I..Z....
      .........t......v......
      ..c..o.......b........>
      .........t......v......
      ....I.......?..I.......
      .......................
      ...$.....N.....v...I..#
      .................k...##
      #....s................#
      ###...T.....T.....T####

  colossus_foundry:
    description: The oil runs up to its feet, the cages hang over its path, and the ice is for when it wakes and charges.
    great_beast: Z
    entry: [west]
    legend:
      Z: colossus
      N: sentinel
      "!": healing_draught
      1: [lancer, archer]
      "?": [ballista, boulder]
      k: powder_keg
      I: pillar
      o: boulder
      f: brazier
      u: oil_barrel
      b: bell
      n: hanging_cage
      s: sluice
      t: ballista
      c: frost_urn
      "-": {terrain: oil}
      "/": {terrain: ice}
    map: |
      ####..T.....T.....T####
      #..!......N.......I..##
      .....s.........k......#
      ..............u--......
      ...I....n.f-------Z....
      .......b.n...-----.....
      ..?.....n...t...k.....>
      .....//..........-.....
      ..c..//...o...I.u-.....
      ...........N...........
      ...$...........k...I..#
      #.............1......##
      ####..T.....T.....T####
