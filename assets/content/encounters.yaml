# yaml-language-server: $schema=../schemas/content.json
# The rooms that floors are chained from. docs/floors.md lists the keys, and says how to draw one.
# Each is entered from the west as drawn, so its props point east, at whatever is coming.
gives_way: true

vaults:
  # A first giant

  ogre_larder:
    description: It sleeps in the shadow of a pillar, and the grass leads there. The keg is for when that is not enough.
    entry: [west]
    legend:
      O: {pick: ogre, asleep: true}
      "?": {powder_keg: 3, puffball: 1}
      1: {pick: bat, chance: 50}
      I: pillar
      m: meat
      v: stalactite
      w: {terrain: tall_grass}
    map: |
      ##......##
      .......v..
      .www......
      .wwwI.O...
      .www......
      ...?....m.
      #......1.#

  ogre_cellar:
    description: A pillar and a boulder both point at the sleeper, and either one brings the roof down.
    entry: [west]
    legend:
      O: {pick: ogre, asleep: true}
      "?": {pick: powder_keg, chance: 70}
      I: pillar
      o: boulder
      m: meat
      v: stalactite
      w: {terrain: tall_grass}
    map: |
      #...##....
      .....v..?.
      ..w.I.O...
      .wwo......
      .www.v....
      ..w.....m.
      #....##...

  ogre_hayrick:
    description: It has bedded down in the hay, between a pillar and a lit brazier. The hay reaches your side too.
    entry: [west]
    legend:
      O: {pick: ogre, asleep: true, terrain: tall_grass}
      "?": [powder_keg, oil_barrel]
      I: pillar
      f: brazier
      w: {terrain: tall_grass}
    map: |
      ##.......#
      .....www..
      .wwfwwww?.
      .ww.wwOw..
      .ww.Iwww..
      ..w...ww..
      #........#

  # The small, in numbers

  dice_game:
    description: They sit round a keg, and another is ready to roll. One of them has wandered off to your side of it.
    tags: [room, castle]
    depths: 1
    entry: [west]
    legend:
      1: goblin
      2: {orc: 2, goblin: 1}
      3: {pick: goblin, chance: 70}
      "?": [pillar, boulder]
      k: powder_keg
      n: hanging_cage
    map: |
      #...3...##
      ..........
      ......1.n.
      ..k...2k1.
      ......1...
      ...?....n.
      ##.......#

  hayloft:
    description: They must wade through the hay to get at you. It hides you as well, until it burns.
    tags: [room, castle]
    depths: 1
    entry: [west]
    legend:
      1: goblin
      2: [orc, goblin]
      3: orc
      "?": {pick: [oil_barrel, powder_keg], chance: 70}
      f: brazier
      w: {terrain: tall_grass}
    map: |
      ##...ww....
      ....wwww.1.
      ..fwwwww...
      ....ww?w3..
      ..fwwwww.2.
      ....wwww1..
      ##..ww....#

  barrel_run:
    description: Two aisles, and something to send down each. Whoever is not in yours is coming round.
    tags: [room, castle]
    depths: 1
    entry: [west]
    legend:
      1: goblin
      2: orc
      3: [goblin, orc]
      "?": [powder_keg, ballista]
      o: boulder
      n: hanging_cage
    map: |
      #..........
      ..o....1.2.
      ....###....
      ....#T#.n..
      ....###....
      ..?....3.1.
      #.........#

  lamp_store:
    description: The floor is slick from the brazier to the barrels, and they are standing in it.
    tags: [room, castle]
    depths: 1
    entry: [west]
    legend:
      1: {goblin: 3, orc: 1}
      2: orc
      3: {pick: [goblin, bat], chance: 50}
      "?": [oil_barrel, powder_keg]
      I: pillar
      f: brazier
      u: oil_barrel
      "-": {terrain: oil}
    map: |
      #.......##
      .....--1..
      ..f----u..
      ....--2-..
      ..I..--?1.
      ......3...
      ##.......#

  kennel_yard:
    description: They have been teasing the hound. Its door is nearer to you than to them, but only just.
    tags: [room, castle]
    depths: [1, 2]
    entry: [west]
    legend:
      1: goblin
      2: orc
      3: [goblin, orc]
      "?": [powder_keg, pillar]
      n: hanging_cage
      d: kennel
    map: |
      #.....#...
      ...d..#.1.
      ..........
      .......2..
      ..?...1.n.
      .....#..3.
      ##...#....

  firing_range:
    description: The archers shoot through whatever is in the line, and their own powder is in it.
    tags: [room, castle]
    depths: 2
    entry: [west]
    legend:
      1: archer
      2: [orc, wolf]
      3: {pick: goblin, chance: 70}
      k: powder_keg
      I: pillar
      t: ballista
    map: |
      #..........#
      ..t.....1...
      .....#......
      ......k.2...
      .....#.k....
      ..I.....1.3.
      #..........#

  sapper_store:
    description: The sapper runs at you past every keg in the room. Hit one first, or have it go off among its friends.
    tags: [room, castle]
    depths: 2
    entry: [west]
    legend:
      1: sapper
      2: [orc, goblin]
      3: archer
      "?": {pick: powder_keg, chance: 70}
      k: powder_keg
      o: boulder
      n: hanging_cage
      t: ballista
    map: |
      ##.......##
      ......k.2..
      ..o.......#
      .....n..1..
      ...#..?....
      ...#...k3..
      ..t....2...
      #.........#

  mess_hall:
    description: The shaman makes its friends large, and the large are heavy enough for the plates.
    tags: [room, castle]
    depths: 2
    entry: [west]
    legend:
      1: shaman
      2: orc
      3: [goblin, wolf]
      "?": [powder_keg, brazier]
      I: pillar
      u: oil_barrel
      n: hanging_cage
      "-": {terrain: oil}
    map: |
      #....#....#
      .......3...
      ..I.^..2...
      ....^.n..1.
      ..?.^--2...
      .....--u...
      #....#....#

  puffball_patch:
    description: Burst one as they pass, from outside its cloud. A web would hold you inside it.
    tags: [room, cave]
    depths: 3
    entry: [west]
    legend:
      1: spider
      2: [slime, wolf]
      3: slime
      "?": [boulder, powder_keg]
      v: stalactite
      p: puffball
    map: |
      ###..."..##
      #....p..1..
      .......2...
      ..?..v.p...
      ."......3..
      ....p..1.".
      #.........#
      ##.."...###

  wolf_meadow:
    description: The pack is fast, but it loses you in the grass, and the grass burns.
    tags: [room, cave]
    depths: 3
    entry: [west]
    legend:
      1: wolf
      2: [wolf, spider]
      "?": [puffball, kennel]
      f: brazier
      m: meat
      w: {terrain: tall_grass}
    map: |
      ##..www...##
      #..wwwww.1..
      ..wwwwww....
      .ww.fwwww.2.
      ..wwwwww....
      ...?.www.1..
      #....ww..m.#
      ###.."....##

  beetle_alley:
    description: A beetle charges through kegs and friends alike, and stops for no drop.
    tags: [room, cave]
    depths: [3, 4]
    entry: [west]
    legend:
      1: ram_beetle
      2: [spider, wolf]
      "?": [powder_keg, puffball]
      k: powder_keg
      o: boulder
      v: stalactite
    map: |
      ##__#..."..#
      #___....2...
      .....?..1...
      ..o.....v...
      .....k..1...
      #___.....2..
      ##__#.."...#

  mole_diggings:
    description: The moles are slow and come straight, under a roof that one blast will bring down.
    tags: [room, cave]
    depths: 4
    entry: [west]
    legend:
      1: mole
      2: [spider, archer]
      3: [wolf, ram_beetle]
      k: powder_keg
      o: boulder
      v: stalactite
    map: |
      #...,##..."#
      .....v#.1...
      ..k..,v...2.
      .....v,.....
      ..o..,v.1...
      ."...#v...3.
      #...##,....#
      ##.......###

  spider_ledge:
    description: The ledge is one boulder wide. Do not be webbed on it with the beetle coming.
    tags: [room, cave, deep]
    depths: [4, 7]
    entry: [west]
    legend:
      1: spider
      2: ram_beetle
      3: [archer, spider, wolf]
      "?": [powder_keg, puffball]
      o: boulder
      t: ballista
    map: |
      #...___..."#
      ....___.1...
      ..o......2..
      ....___.....
      ....___.?...
      ..t.===..3..
      #...___.1..#

  eel_ford:
    description: The ford is narrow, and the sluice makes it narrower. A swimmer cannot strike, whoever it is.
    tags: [room, sunken]
    depths: 5
    entry: [west]
    legend:
      1: eel
      2: [snapper, orc]
      3: mudskipper
      "?": [ballista, boulder]
      s: sluice
      c: frost_urn
    map: |
      #...~~~~..."
      ...~~1~~.2..
      ...~~~~~~...
      ..?......3..
      .....s..2...
      ..c~~~~~....
      ...~~1~~~...
      #"..~~~~~..#

  hexers_ring:
    description: They curse the ground that you stand on. Stand by their kegs, then leave.
    tags: [room, sunken, deep]
    depths: [5, 8]
    entry: [west]
    legend:
      1: hexer
      2: [any vanguard, spider]
      3: [any rearguard, orc]
      "?": [powder_keg, puffball]
      k: powder_keg
      I: pillar
      n: hanging_cage
    map: |
      ##.."....##
      #.....2...#
      ...I...1...
      .....k..n..
      ...I..?.3..
      .......1...
      #....2....#
      ##..."...##

  reed_bed:
    description: Fire runs through the reeds and stops at the water, where the eel is waiting for you.
    tags: [room, sunken]
    depths: 5
    entry: [west]
    legend:
      1: eel
      2: wolf
      3: mudskipper
      4: shaman
      5: snapper
      f: brazier
      u: oil_barrel
      p: puffball
      w: {terrain: tall_grass}
    map: |
      #~~~~~1~~~##
      ..~~~~~~~~..
      ....wwwww2..
      ..fwwwwuw5..
      ....wwwww.4.
      ..p.wwww3...
      #....ww....#
      ##"......"##

  sluice_gate:
    description: Open the sluice when they are beside it, and they must swim. So can the eel.
    tags: [room, sunken]
    depths: 6
    entry: [west]
    legend:
      1: eel
      2: bloater
      3: shaman
      4: [archer, rust_louse]
      "?": [ballista, boulder]
      k: powder_keg
      I: pillar
      s: sluice
    map: |
      #..~~~~1~~~#
      ....~~~~~~~#
      ........2...
      ..?..s....3.
      ........2...
      ....#..k.4..
      ..I.#.......
      #.......T..#

  oil_cistern:
    description: An oil store with a basin to jump into. Slimes that you herd together will merge.
    tags: [room, sunken]
    depths: 6
    entry: [west]
    legend:
      1: slime
      2: rust_louse
      3: [archer, bloater]
      "?": [powder_keg, oil_barrel]
      f: brazier
      u: oil_barrel
      "-": {terrain: oil}
    map: |
      #..........#
      .....--1-...
      ..f-----u.2.
      ....----1...
      .~~..--?-...
      .~~f----.3..
      .....--1....
      ##........##

  harpy_roost:
    description: They fly where they like and you do not, but the roof falls on them just the same.
    tags: [room, deep]
    depths: 7
    entry: [west]
    legend:
      1: harpy
      2: gargoyle
      3: blaster
      k: powder_keg
      I: pillar
      v: stalactite
      t: ballista
    map: |
      #___"...___#
      ..__.v..1__.
      ..t...v.....
      .....k..2...
      ..I...v.....
      ..__.v..3__.
      #___...."__#

  imp_foundry:
    description: An imp will trade places with you. Be somewhere that is about to be a bad place.
    tags: [room, deep]
    depths: [7, 8]
    entry: [west]
    legend:
      1: imp
      2: any rearguard
      3: any vanguard
      "?": [powder_keg, frost_urn]
      k: powder_keg
      f: brazier
      u: oil_barrel
      n: hanging_cage
      t: ballista
      "-": {terrain: oil}
    map: |
      ##...T....##
      ......n.1...
      ..k...--....
      ...f---u-.2.
      ......--....
      ..t..?..1...
      ......n..3..
      ##...T....##

  siege_store:
    description: The engines are loaded and face the guard. The guard has a chanter, and powder at its feet.
    tags: [room, deep]
    depths: 8
    entry: [west]
    legend:
      1: [shaman, mender]
      2: [lancer, harpy]
      3: [ram_beetle, wolf]
      4: chanter
      "?": [boulder, pillar]
      k: powder_keg
      n: hanging_cage
      t: ballista
    map: |
      #....T.....#
      ..t.....2...
      .......k..4.
      ...?....3...
      .....#.n..1.
      ..t.....2...
      .......k....
      #....T.....#

  # Lesser giants

  drill_yard:
    description: The shields turn a blade, but not a boulder or a bolt. The archer behind them is careless.
    tags: [room, castle]
    depths: 2
    entry: [west]
    legend:
      H: shield_wall
      1: archer
      2: {pick: goblin, chance: 70}
      "?": [boulder, pillar]
      k: powder_keg
      n: hanging_cage
      t: ballista
    map: |
      #....T....##
      .......2....
      ..t.........
      ...?..H...1.
      .....n......
      ..k.........
      #....T....##

  rat_court:
    description: The king holds court in dry straw. Its subjects come through the walls.
    tags: [room, castle]
    depths: 2
    entry: [west]
    legend:
      R: rat_king
      1: rat
      2: {pick: [rat, goblin], chance: 50}
      "?": [pillar, powder_keg]
      f: brazier
      d: kennel
      w: {terrain: tall_grass}
    map: |
      #....#.....
      .....:.ww1.
      ....w#wwww.
      ..fwwwwRw..
      ....wwwww..
      ..?...www2.
      .d...#.1...
      #....:....#

  ogre_forge:
    description: The bell will bring it under the cages. Its goblins will not wait for that.
    tags: [room, castle]
    depths: 2
    entry: [west]
    legend:
      O: ogre
      1: goblin
      2: [sapper, archer]
      "?": [pillar, powder_keg]
      f: brazier
      u: oil_barrel
      b: bell
      n: hanging_cage
      "-": {terrain: oil}
    map: |
      ##...T....#
      .......1...
      ....nn.....
      ...b.n.O...
      ....nn.....
      ..?......2.
      #...f--u..#

  centipede_gallery:
    description: It comes in a line, which is how pillars fall and boulders roll. Cut it badly and there are two.
    tags: [room, cave]
    depths: 3
    entry: [west]
    legend:
      C: centipede
      1: [spider, bat]
      "?": [boulder, powder_keg]
      I: pillar
      v: stalactite
      p: puffball
    map: |
      ##.."....1.#
      #....v......
      ...I........
      .....v..C...
      ..?.........
      .....p......
      #"........"#
      ###......###

  slime_pit:
    description: It is slow enough to burn where it sits. What it bursts into is still standing in the oil.
    tags: [room, cave]
    depths: 3
    entry: [west]
    legend:
      J: great_slime
      1: slime
      2: {pick: spider, chance: 70}
      "?": [powder_keg, boulder]
      f: brazier
      u: oil_barrel
      p: puffball
      "-": {terrain: oil}
    map: |
      ##.."....##
      #....--1...
      ..f-----...
      ....--.J...
      ..?..--....
      .....p-u.2.
      #"........#
      ###.....###

  ivy_thicket:
    description: It cannot dodge. Burn a way to the root, or bowl at it, before it grows across the room.
    tags: [room, cave]
    depths: 3
    entry: [west]
    legend:
      V: ivy
      1: spider
      2: [wolf, ram_beetle]
      k: powder_keg
      o: boulder
      f: brazier
      w: {terrain: tall_grass}
    map: |
      ##..www.1.".
      ...wwwww....
      ..fwwwwww...
      ..o..wwwV...
      ....wwwww...
      ..k..www....
      #"....w.2..#

  serpent_nest:
    description: It follows you anywhere, so lead it the long way, past the puffball and under the spikes.
    tags: [room, cave, sunken]
    depths: [4, 5]
    entry: [west]
    legend:
      A: serpent
      1: [spider, wolf]
      2: [spider, archer]
      "?": [pillar, boulder]
      k: powder_keg
      v: stalactite
      p: puffball
    map: |
      ##.."..1...##
      #....v.......
      ..?..........
      ....p.v..A...
      ..k..........
      .....v.......
      #...##..2..."
      ##.......####

  war_pen:
    description: Its keepers shoot from behind it. One arrow in its back, and it has a new enemy.
    tags: [room, cave]
    depths: 4
    entry: [west]
    legend:
      E: [ettin, troll]
      1: archer
      2: [sapper, archer]
      "?": [pillar, boulder]
      k: powder_keg
      m: meat
      n: hanging_cage
    map: |
      #....#.....#
      ..........1.
      ..?..^......
      ....m^.E....
      .....^....2.
      ..k.........
      .....n......
      #....#.....#

  two_ogres:
    description: One joint of meat, and two ogres who swing wide.
    tags: [room, cave]
    depths: [3, 4]
    entry: [west]
    legend:
      O: ogre
      P: [ogre, rat_king]
      1: {pick: [goblin, spider], chance: 50}
      "?": [powder_keg, boulder]
      I: pillar
      m: meat
      v: stalactite
    map: |
      ##.......##
      .......O...
      ..I..v.....
      ....m....1.
      ..?..v.....
      .......P...
      ...........
      ##."....###

  crab_shoal:
    description: No blade gets through the shell. A plate does, and so does a pillar. The pools are not a refuge.
    tags: [room, sunken]
    depths: [5, 6]
    entry: [west]
    legend:
      C: crab
      1: eel
      2: any rearguard
      "?": [boulder, powder_keg]
      I: pillar
      m: meat
      v: stalactite
    map: |
      #.~~~~~~1~~#
      ....~~~~~~~.
      ..I.........
      ....m^.C....
      ..?..^......
      .....v....2.
      #"..v......#
      ##~~~...."##

  frozen_pool:
    description: It cannot keep its feet on ice, and you can. Its friends can too.
    tags: [room, sunken]
    depths: [5, 6]
    entry: [west]
    legend:
      G: [troll, crab]
      1: [wolf, any vanguard]
      2: any rearguard
      "?": [boulder, ballista]
      I: pillar
      v: stalactite
      c: frost_urn
      "/": {terrain: ice}
    map: |
      ##.."......#
      ....//..1...
      ..?.///.....
      ....///.G...
      ..I.//......
      ...c..v...2.
      #....~~~...#
      ##"~~~~~~.##

  bell_cistern:
    description: Ring, and it comes to stand under the cages. Its friends will not wait for that.
    tags: [room, sunken]
    depths: 6
    entry: [west]
    legend:
      G: [troll, ettin]
      1: [bloater, archer]
      2: [rust_louse, shaman]
      "?": [powder_keg, frost_urn]
      I: pillar
      b: bell
      n: hanging_cage
      s: sluice
    map: |
      #..~~~~~~..#
      .........1..
      ....n.n.....
      ...b.n..G...
      ....n.n.....
      ..?.......2.
      ...I..s.....
      #..~~~~~~..#

  rope_bridge:
    description: The short way bears you and not it. The long way is under a pillar.
    tags: [room, deep]
    depths: 7
    entry: [west]
    legend:
      G: [ettin, ogre]
      1: [harpy, gargoyle]
      2: [archer, blaster]
      I: pillar
      m: meat
      t: ballista
    map: |
      #...___....#
      ....___..1..
      ..t.===.....
      ...m===.G...
      ....===.....
      ....___...2.
      ....___.....
      ..I.........
      #..........#

  cyclops_quarry:
    description: It throws at where you stand, so stand by the kegs and move on. It knows better than to tread on a plate.
    tags: [room, deep]
    depths: [7, 8]
    entry: [west]
    legend:
      Y: cyclops
      1: any vanguard
      2: {pick: [imp, any rearguard], chance: 70}
      "?": [boulder, ballista]
      k: powder_keg
      I: pillar
      o: boulder
      v: stalactite
    map: |
      ##..,..T...##
      .....v...1...
      ..o...k......
      .....v..Y....
      ..?...^......
      ....I........
      ......k...2..
      #,.........,#
      ###...T...###

  sentinel_gate:
    description: Its beam goes through kegs and guards alike, and it is too slow to leave a pillar's shadow.
    tags: [room, deep]
    depths: [7, 8]
    entry: [west]
    legend:
      N: sentinel
      1: any rearguard
      2: [any vanguard, wolf]
      "?": [ballista, boulder]
      k: powder_keg
      I: pillar
      n: hanging_cage
      c: frost_urn
    map: |
      ##...T....##
      .........1..
      ..?..k.N....
      ....I.......
      .....n......
      ..c...k..2..
      ##...T....##

  old_feud:
    description: A sentinel and a troll share the watch. Put one in the way of the other.
    tags: [room, deep]
    depths: 8
    entry: [west]
    legend:
      N: sentinel
      G: [troll, ettin]
      1: {pick: mender, chance: 70}
      "?": [powder_keg, frost_urn]
      I: pillar
      b: bell
      n: hanging_cage
      t: ballista
    map: |
      #....T......#
      .........N...
      ..I..n.......
      ....b........
      .....n.......
      ..?....G...1.
      ..t..........
      #....T......#
