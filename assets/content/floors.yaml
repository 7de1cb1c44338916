# yaml-language-server: $schema=../schemas/content.json
# docs/floors.md lists the keys. The rooms are in encounters.yaml, arenas.yaml and vaults.yaml.
floors:
  cellars:
    depth: 1
    first: true
    wrath: 10
    name: The Cellars
    description: Goblins have the run of the place, wherever the ogre does not fit.
    light: "#f8e8c8"
    scenery: {gloom: "#9490bc", wash: "#b098a0", growth: "#b89a48"}
    generator: encounters
    width: 40
    height: 26
    rooms:
      - {pick: [ogre_larder, ogre_cellar, ogre_hayrick]}
      - {pick: any castle room, count: 2}
    arena: [ogre_den, ogre_kitchen, emperor_granary]
    prize: leather_armor
    loops: 1
    scatter:
      - {terrain: torch, count: 12}
    spawns:
      - {pick: any castle roamer, count: 2}
      - {pick: healing_draught}
      - {pick: [growth_draught, haste_draught]}
      - {pick: any tool}

  barracks:
    depth: 2
    first: true
    wrath: 10
    name: The Barracks
    description: Doors for the goblins, and arches for what they keep.
    light: "#f4e0c0"
    scenery: {name: barracks, gloom: "#9894c0", wash: "#b890ac", growth: "#a06858"}
    generator: encounters
    width: 44
    height: 28
    rooms:
      - {pick: [firing_range, sapper_store, mess_hall, kennel_yard]}
      - {pick: [drill_yard, rat_court, ogre_forge]}
      - {pick: any castle room}
    arena: [ettin_armoury, troll_pantry]
    loops: 1
    cracks: 1
    doors: 30
    scatter:
      - {terrain: torch, count: 12}
      - {terrain: rubble, count: 2, cells: [2, 4]}
    treasure: {bomb: 1, bow: 1, javelin: 1}
    variant_chance: 35
    spawns:
      - {pick: [rat_king, shield_wall, great_slime]}
      - {pick: any castle roamer, count: 7}
      - {pick: any tool, count: 2}

  grottoes:
    depth: 3
    first: true
    wrath: 10
    name: The Glowcap Grottoes
    description: Something has worn these walls smooth by running into them.
    look: cave
    light: "#dce6cc"
    scenery: {rough: true, gloom: "#8c94c8", wash: "#b488d4", growth: "#48a868"}
    generator: encounters
    width: 46
    height: 30
    rooms:
      - {pick: [puffball_patch, wolf_meadow, beetle_alley]}
      - {pick: [centipede_gallery, slime_pit, ivy_thicket, two_ogres]}
      - {pick: any cave room}
    arena: [behemoth_run, behemoth_meadow, glutton_diggings]
    loops: 1
    cracks: 1
    scatter:
      - {terrain: glowcap, count: 7, cells: [1, 3]}
      - {terrain: rubble, count: 3, cells: [2, 4]}
    vaults:
      - {pick: any shrine, count: [0, 1]}
    treasure: {bomb: 1, quake_drum: 1, shrinking_wand: 1}
    variant_chance: 40
    spawns:
      - {pick: [great_slime, centipede, serpent]}
      - {pick: [any cave roamer, orc], count: 8}
      - {pick: any tool}

  wormways:
    depth: 4
    first: true
    wrath: 10
    name: The Wormways
    description: Nobody dug these tunnels on purpose, and the digging has not stopped.
    look: cave
    light: "#e0cfa8"
    scenery: {name: burrow, rough: true, gloom: "#a890b0", wash: "#c0a488", growth: "#c07c40"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [mole_diggings, spider_ledge, beetle_alley]}
      - {pick: [serpent_nest, war_pen, two_ogres]}
      - {pick: any cave room}
    arena: [worm_hollow, worm_gallery, mammoth_pens, mammoth_ice]
    prize: [any weapon, healing_draught]
    loops: 1
    cracks: 1
    scatter:
      - {terrain: glowcap, count: 7, cells: [1, 3]}
      - {terrain: rubble, count: 5, cells: [2, 5]}
    vaults:
      - count: [0, 1]
        pick: [lattice, stride, marooned, tight_closet, mole_pen, rat_warren, toll_bridge, beetle_run,
               sealed_tomb, rotten_bridge, mouse_hole, ivy_bower, slime_vats, pillar_grove, powder_room,
               shield_gate]
    treasure: {bomb: 1, javelin: 1, flash_powder: 1}
    variant_chance: 45
    spawns:
      - {pick: [ogre, serpent, centipede]}
      - {pick: [any cave roamer, archer], count: 8}
      - {pick: any tool}

  mere:
    depth: 5
    first: true
    wrath: 14
    name: The Black Mere
    description: The short way is across the water. So is what lives in it.
    look: sunken
    light: "#f0e2c4"
    scenery: {rough: true, gloom: "#88a0b0", wash: "#a0b490", growth: "#607c40"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [eel_ford, hexers_ring, reed_bed]}
      - {pick: [crab_shoal, frozen_pool, serpent_nest]}
      - {pick: any sunken room}
    arena: [kraken_mere, kraken_causeway, drowned_belfry]
    prize: [any gear, vigor_draught]
    loops: 1
    scatter:
      - {terrain: glowcap, count: 8, cells: [1, 3]}
    vaults:
      - {pick: any shrine, count: [0, 1]}
    treasure: {bow: 1, javelin: 1, titan_draught: 1}
    variant_chance: 50
    spawns:
      - {pick: [crab, serpent, great_slime]}
      - {pick: [any sunken roamer, spider, orc], count: 8}
      - {pick: any tool}

  cisterns:
    depth: 6
    first: true
    wrath: 14
    name: The Drowned Cisterns
    description: The canal has broken into the old storerooms, and what wades has followed it.
    look: sunken
    light: "#e8e6c0"
    scenery: {name: cistern, gloom: "#84a0c0", wash: "#80b8b0", growth: "#389c98"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [sluice_gate, oil_cistern, hexers_ring]}
      - {pick: [bell_cistern, crab_shoal, frozen_pool]}
      - {pick: any sunken room}
    arena: [hydra_cistern, hydra_garden, keeper_lock]
    prize: [any gear, healing_draught]
    loops: 1
    cracks: 1
    doors: 30
    scatter:
      - {terrain: torch, count: 10}
      - {terrain: glowcap, count: 4, cells: [1, 3]}
    vaults:
      - count: [0, 1]
        pick: [eel_pool, drowned_stair, slime_vats, murder_holes, plate_gallery, titans_leap, tight_closet,
               stepping_stones, mouse_hole, sealed_tomb, plate_ring, harpy_ledge, sentinel_shrine, marooned,
               stride]
    treasure: {bomb: 1, quake_drum: 1, shrinking_wand: 1}
    variant_chance: 55
    spawns:
      - {pick: [crab, troll, serpent]}
      - {pick: [any sunken roamer, archer, harpy], count: 8}
      - {pick: any tool}

  rift:
    depth: 7
    first: true
    wrath: 14
    name: The Rift
    description: The bridges will bear you. Ask what else they will bear.
    look: deep
    light: "#e6ccd8"
    scenery: {rough: true, gloom: "#a088b8", wash: "#d08898", growth: "#9858c8"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [harpy_roost, imp_foundry, spider_ledge]}
      - {pick: [cyclops_quarry, rope_bridge, sentinel_gate]}
      - {pick: any deep room}
    arena: [drake_eyrie, drake_hoard, evil_eye_ledge]
    prize: [vigor_draught, healing_draught]
    loops: 1
    scatter:
      - {terrain: torch, count: 10}
      - {terrain: glowcap, count: 4, cells: [1, 3]}
      - {terrain: rubble, count: 3, cells: [2, 4]}
    treasure: {bomb: 1, javelin: 1, haste_draught: 1}
    variant_chance: 60
    spawns:
      - {pick: [cyclops, ettin, troll]}
      - {pick: [any deep roamer, harpy], count: 8}
      - {pick: any tool}

  sanctum:
    depth: 8
    first: true
    name: The Hall of the Colossus
    description: Every passage here was built to lead to one pair of feet.
    look: deep
    light: "#f8dcb0"
    scenery: {name: temple, gloom: "#a098c0", wash: "#c8a898", growth: "#c8a048"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [siege_store, imp_foundry, hexers_ring]}
      - {pick: [sentinel_gate, old_feud, cyclops_quarry]}
      - {pick: any deep room}
    arena: [colossus_nave, colossus_foundry]
    prize: [bomb, haste_draught]
    loops: 1
    doors: 30
    scatter:
      - {terrain: torch, count: 10}
      - {terrain: rubble, count: 3, cells: [2, 4]}
    treasure: [bomb, haste_draught, flash_powder, blink_stone]
    variant_chance: 65
    spawns:
      - {pick: [cyclops, ettin]}
      - {pick: [any deep roamer, archer], count: 8}
      - {pick: any tool}
