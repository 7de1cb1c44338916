# yaml-language-server: $schema=../schemas/content.json
# The Wildwood, where a forest's roots have broken in. docs/floors.md lists the keys.
gives_way: true

floors:
  briars:
    depth: 1
    wrath: 10
    name: The Briar Cellars
    description: The roots came in through the roof, and the rest of the wood came after them.
    light: "#f8f0d4"
    scenery: {name: briar, bed: wildwood, gloom: "#8c98c4", wash: "#98b0ac", growth: "#68a048"}
    generator: encounters
    width: 42
    height: 26
    rooms:
      - {pick: [boar_wallow, toad_hollow, snail_bed]}
      - {pick: any wildwood room, count: 2}
    arena: [boar_orchard, toad_cistern]
    prize: leather_armor
    loops: 1
    scatter:
      - {terrain: torch, count: 10}
    spawns:
      - {pick: any wildwood roamer, count: 3}
      - {pick: healing_draught}
      - {pick: [growth_draught, haste_draught]}
      - {pick: any tool}

  combs:
    depth: 2
    wrath: 10
    name: The Honeyed Halls
    description: The walls are wax, and they hum.
    light: "#f8ecd0"
    scenery: {name: comb, bed: wildwood, gloom: "#9894bc", wash: "#b0a498", growth: "#d09830"}
    generator: encounters
    width: 46
    height: 28
    rooms:
      - {pick: [drone_comb, beaver_lodge, honey_thieves, briar_hedge]}
      - {pick: [mandrake_bed, boar_run, toad_pond]}
      - {pick: any wildwood room}
    arena: [owlbear_larder, royal_cell]
    loops: 1
    cracks: 1
    scatter:
      - {terrain: torch, count: 10}
    treasure: {bomb: 1, bow: 1, javelin: 1}
    variant_chance: 35
    spawns:
      - {pick: snail}
      - {pick: any wildwood roamer, count: 8}
      - {pick: any tool, count: 2}

  deadfall:
    depth: 3
    wrath: 10
    name: The Deadfall
    description: Half of these trees are waiting for a reason to lie down. Some of the rest are walking.
    light: "#e4ecd0"
    scenery: {name: thicket, bed: wildwood, rough: true, gloom: "#8c9cb8", wash: "#b8a090", growth: "#b06838"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [wisp_thicket, beaver_lodge, fairy_ring]}
      - {pick: [owlbear_roost, rutting_ground, mandrake_bed]}
      - {pick: any wildwood room}
    arena: [stag_glade, oak_court]
    loops: 1
    cracks: 1
    scatter:
      - {terrain: glowcap, count: 7, cells: [1, 3]}
    treasure: {bomb: 1, quake_drum: 1, grappling_hook: 1}
    variant_chance: 40
    spawns:
      - {pick: [snail, boar]}
      - {pick: any wildwood roamer, count: 8}
      - {pick: any tool}

  heartwood:
    depth: 8
    name: The Heartwood
    description: Every root in the dungeon starts here, on the back of something asleep.
    light: "#f4f4c8"
    scenery: {name: heartwood, bed: wildwood, rough: true, gloom: "#90acb0", wash: "#b8c090", growth: "#58b878"}
    generator: encounters
    width: 52
    height: 32
    rooms:
      - {pick: [wisp_thicket, drone_comb, beaver_lodge]}
      - {pick: [oak_walk, owlbear_roost]}
      - {pick: [oak_walk, owlbear_roost, rutting_ground]}
    arena: [worldback_hall, worldback_spring]
    prize: [bomb, haste_draught]
    loops: 1
    scatter:
      - {terrain: glowcap, count: 9, cells: [1, 3]}
    treasure: [bomb, haste_draught, flash_powder, blink_stone]
    variant_chance: 55
    spawns:
      - {pick: [owlbear, boar]}
      - {pick: any wildwood roamer, count: 9}
      - {pick: [quake_drum, gust_horn, grappling_hook, haste_draught]}
