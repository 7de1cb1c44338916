# Eight floors that between them use every digging generator, and every key of a roster.
floors:
  cellars:
    depth: 1
    generator: rooms
    loops: 3
    scatter:
      - {terrain: torch, count: 16}
    great_beast: {pick: ogre, roam: 120, refuge: 12, reward: {pick: healing_draught}}
    spawns:
      - {pick: {goblin: 2, orc: 1}, count: 3}
      - {pick: goblin, pack: 3}
      - {pick: orc, count: 2, escort: {pick: goblin, count: [1, 2]}}
      - {pick: bat}
      - {pick: healing_draught}
      - {pick: [growth_draught, haste_draught]}
      - {pick: [bomb, bow, javelin, flash_powder]}

  barracks:
    depth: 2
    generator: halls
    width: 58
    height: 36
    loops: 1
    cracks: 4
    doors: 75
    furnish:
      - {terrain: wall, count: [3, 4]}
    scatter:
      - {terrain: torch, count: 14}
      - {terrain: rubble, count: 3, cells: [2, 6]}
    vaults:
      - {pick: [mouse_hole, tight_closet, sealed_tomb, lattice]}
      - {pick: [rat_warren, powder_room, murder_holes, plate_gallery, shield_gate]}
    treasure: {vigor_draught: 1, healing_draught: 1, bomb: 1, bow: 1, javelin: 1}
    great_beast:
      pick: [ettin, troll]
      roam: 100
      reward: {pick: [dagger, spear, axe, hammer]}
      traps: {terrain: plate, count: 2}
    spawns:
      - {pick: {rat_king: 2, shield_wall: 1}, reward: {pick: healing_draught}}
      - {pick: shaman, escort: {pick: [goblin, orc], count: 2}}
      - {pick: archer, escort: {pick: [orc, sapper, goblin], count: 2}}
      - {pick: wolf, pack: 2}
      - {pick: [wolf, sapper, archer]}
      - {pick: rat, pack: 2}
      - {pick: [bow, bomb, flash_powder, wall_seed, map_scroll, enlarging_wand, haste_draught], count: 2}

  grottoes:
    depth: 3
    generator: caves
    width: 60
    height: 38
    loops: 3
    cracks: 3
    scatter:
      - {terrain: glowcap, count: 14, cells: [2, 6]}
      - {terrain: rubble, count: 4, cells: [3, 8]}
      - {terrain: water, count: 2, cells: [8, 16]}
    vaults:
      - {pick: [sealed_tomb, stride, rotten_bridge, mouse_hole]}
      - {pick: [ivy_bower, slime_vats, pillar_grove, beetle_run]}
    treasure: {vigor_draught: 1, healing_draught: 1, bomb: 1, quake_drum: 1, shrinking_wand: 1}
    great_beast:
      pick: behemoth
      roam: 80
      escort: {pick: [spider, wolf], count: 3}
      reward: {pick: leather_armor}
      traps: {terrain: plate, count: 2}
    spawns:
      - {pick: centipede, escort: {pick: [bat, spider], count: 2}, reward: {pick: healing_draught}}
      - {pick: slime, pack: 2}
      - {pick: wolf, pack: 3}
      - {pick: ram_beetle, count: 2, escort: {pick: [spider, bat]}}
      - {pick: [javelin, bomb, gust_horn, blink_stone, pickaxe, enlarging_wand, haste_draught]}

  wormways:
    depth: 4
    generator: burrows
    width: 60
    height: 38
    loops: 3
    cracks: 4
    bridges: 1
    scatter:
      - {terrain: chasm, count: 2, cells: [5, 12]}
      - {terrain: glowcap, count: 11, cells: [2, 5]}
      - {terrain: rubble, count: 7, cells: [3, 9]}
    vaults:
      - {pick: [lattice, stride, marooned, tight_closet]}
      - {pick: [mole_pen, ivy_bower, rat_warren, toll_bridge, beetle_run]}
    treasure: {vigor_draught: 1, healing_draught: 1, bomb: 1, javelin: 1, flash_powder: 1}
    great_beast:
      pick: worm
      escort: {pick: {spider: 2, mole: 1}, count: 3}
      reward: {pick: [spear, axe, hammer, sword]}
    spawns:
      - {pick: serpent, escort: {pick: [spider, wolf], count: 3}, reward: {pick: [bomb, haste_draught]}}
      - {pick: slime, pack: 3}
      - {pick: [mole, ram_beetle], count: 2, escort: {pick: [wolf, spider, archer], count: 3}}
      - {pick: [javelin, quake_drum, flash_powder, wall_seed, pickaxe, map_scroll, swapping_wand]}

  mere:
    depth: 5
    generator: flooded
    width: 60
    height: 38
    loops: 2
    cracks: 2
    scatter:
      - {terrain: glowcap, count: 14, cells: [2, 5]}
    vaults:
      - {pick: [eel_pool, stepping_stones, drowned_stair]}
      - {pick: [mouse_hole, sealed_tomb, plate_ring, lattice]}
    treasure: {vigor_draught: 1, healing_draught: 1, bow: 1, javelin: 1, titan_draught: 1}
    great_beast:
      pick: kraken
      roam: 50
      escort: {pick: eel, count: 2}
      reward: {pick: [plate_armor, sword]}
    spawns:
      - {pick: crab, roam: 60, escort: {pick: {hexer: 2, spider: 1}, count: 3}, reward: {pick: healing_draught}, traps: {terrain: plate}}
      - {pick: eel, count: 2}
      - {pick: shaman, escort: {pick: [orc, wolf], count: 3}}
      - {pick: hexer, escort: {pick: [spider, wolf, archer], count: 4}}
      - {pick: [bow, bomb, grappling_hook, blink_stone, growth_draught, shrinking_wand]}

  cisterns:
    depth: 6
    generator: canals
    width: 60
    height: 38
    loops: 3
    cracks: 3
    doors: 60
    furnish:
      - {terrain: water, count: 3}
      - {terrain: wall, count: 2}
    scatter:
      - {terrain: torch, count: 8}
      - {terrain: glowcap, count: 6, cells: [2, 4]}
    vaults:
      - {pick: [eel_pool, drowned_stair, slime_vats, murder_holes]}
      - {pick: [plate_gallery, rotten_bridge, titans_leap, tight_closet]}
    treasure: {vigor_draught: 1, healing_draught: 1, bomb: 1, quake_drum: 1, shrinking_wand: 1}
    great_beast:
      pick: hydra
      roam: 80
      escort: {pick: [hexer, spider, orc], count: 3}
      reward: {pick: [sword, plate_armor]}
      traps: {terrain: plate, count: 2}
    spawns:
      - {pick: {troll: 2, crab: 1}, roam: 60, escort: {pick: [orc, wolf], count: 3}, reward: {pick: [javelin, haste_draught]}}
      - {pick: shaman, escort: {pick: [orc, archer], count: 3}}
      - {pick: eel, count: 2}
      - {pick: hexer, escort: {pick: [slime, archer], count: 2}}
      - {pick: [bow, javelin, flash_powder, quake_drum, map_scroll, titan_draught, enlarging_wand]}

  rift:
    depth: 7
    generator: chasms
    width: 60
    height: 36
    loops: 2
    cracks: 2
    bridges: 4
    scatter:
      - {terrain: torch, count: 10}
      - {terrain: glowcap, count: 6, cells: [2, 4]}
      - {terrain: rubble, count: 4, cells: [3, 7]}
    vaults:
      - {pick: [harpy_ledge, sentinel_shrine, beetle_run]}
      - {pick: [titans_leap, marooned, stride, plate_ring]}
    treasure: {vigor_draught: 1, healing_draught: 1, bomb: 1, javelin: 1, haste_draught: 1}
    great_beast:
      pick: drake
      roam: 100
      escort: {pick: {imp: 1, harpy: 2}, count: 4}
      reward: {pick: [vigor_draught, flash_powder]}
    spawns:
      - {pick: cyclops, roam: 50, escort: {pick: imp, count: 3}, reward: {pick: healing_draught}, traps: {terrain: plate, count: 2}}
      - {pick: harpy, count: 2, escort: {pick: [harpy, imp, spider], count: 2}}
      - {pick: ram_beetle, escort: {pick: [hexer, imp], count: 2}}
      - {pick: [gust_horn, grappling_hook, blink_stone, wall_seed, swapping_wand, shrinking_wand]}

  sanctum:
    depth: 8
    generator: halls
    width: 60
    height: 31
    cracks: 2
    doors: 40
    furnish:
      - {terrain: wall, count: 3}
    scatter:
      - {terrain: torch, count: 8}
      - {terrain: rubble, count: 4, cells: [3, 7]}
    vaults:
      - {pick: colossus_hall}
    treasure: [bomb, haste_draught, flash_powder, blink_stone]
    spawns:
      - {pick: shaman, escort: {pick: [archer, hexer, ram_beetle], count: 3}, reward: {pick: [bomb, javelin]}}
      - {pick: [imp, hexer], count: 3, escort: {pick: {wolf: 2, spider: 1, harpy: 2, archer: 1}, count: 3}}
      - {pick: [quake_drum, gust_horn, titan_draught, shrinking_draught]}
