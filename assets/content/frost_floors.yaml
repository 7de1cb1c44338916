# yaml-language-server: $schema=../schemas/content.json
# The Frost, under the glacier. docs/floors.md lists the keys.
gives_way: true

floors:
  glacier:
    depth: 4
    wrath: 10
    name: The Blue Galleries
    description: Meltwater carved them. Nothing that starts moving here finds it easy to stop.
    look: frost
    light: "#f0e8d8"
    scenery: {rough: true, gloom: "#94a4d0", wash: "#88c0d8", growth: "#b8d8f0"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [curling_sheet, snowball_fight, cat_in_the_ice]}
      - {pick: [yeti_hollow, yeti_larder, bear_den]}
      - {pick: [curling_sheet, snowball_fight, cat_in_the_ice, yeti_hollow, yeti_larder, bear_den]}
    arena: [walrus_rink, walrus_haulout, mammoth_thaw]
    prize: [any weapon, healing_draught]
    loops: 1
    variant_chance: 45
    scatter:
      - {terrain: glowcap, count: 5, cells: [1, 2]}
      - {terrain: snowdrift, count: 3, cells: [2, 4]}
    treasure: {bomb: 1, javelin: 1, gust_horn: 1}
    spawns:
      - {pick: [yeti, white_bear]}
      - {pick: [snowling, auk, wolf, rime_wisp], count: 7}
      - {pick: any tool}

  floes:
    depth: 5
    wrath: 14
    name: The Sunless Floes
    description: There is a sea under the floor, and something in it is following your footsteps.
    look: frost
    light: "#e8ecd8"
    scenery: {name: floe, bed: frost, rough: true, gloom: "#849cc0", wash: "#88b8b8", growth: "#58b8a8"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [fishing_holes, wisp_grotto, snowball_fight]}
      - {pick: [bear_on_the_floe, calving_face, yeti_hollow]}
      - {pick: [fishing_holes, wisp_grotto, wight_barrow, bear_on_the_floe, calving_face]}
    arena: [narwhal_sound, narwhal_leads, kraken_icehole]
    prize: [any gear, vigor_draught]
    loops: 1
    variant_chance: 50
    scatter:
      - {terrain: glowcap, count: 7, cells: [1, 2]}
    vaults:
      - {pick: any shrine, count: [0, 1]}
    treasure: {bow: 1, javelin: 1, titan_draught: 1}
    spawns:
      - {pick: [white_bear, serac]}
      - {pick: {ice_fisher: 2, auk: 3, rime_wisp: 2, rime_wight: 1}, count: 7}
      - {pick: any tool}

  steading:
    depth: 7
    wrath: 14
    name: The Giants' Steading
    description: The fires are kept small here, and a long way from the mistress of the house.
    look: frost
    light: "#f8dcb8"
    scenery: {name: steading, bed: frost, gloom: "#9098c8", wash: "#b8a0b8", growth: "#a8c0e0"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [masons_yard, blubber_store, wight_barrow]}
      - {pick: [thawing_room, giants_kennel, calving_face]}
      - {pick: [masons_yard, blubber_store, wight_barrow, thawing_room, giants_kennel]}
    arena: [giantess_hearth, giantess_forge, drake_icefall]
    prize: [vigor_draught, healing_draught]
    loops: 1
    variant_chance: 55
    scatter:
      - {terrain: torch, count: 10}
      - {terrain: snowdrift, count: 3, cells: [2, 4]}
    treasure: {bomb: 1, javelin: 1, haste_draught: 1}
    spawns:
      - {pick: [yeti, serac]}
      - {pick: [rime_wight, ice_mason, lamplighter, ice_fisher], count: 8}
      - {pick: any tool}

  winter_hall:
    depth: 8
    name: The Winter Hall
    description: He sat down on the amulet to keep it safe, and the glacier grew out of him.
    look: frost
    light: "#f4e4c8"
    scenery: {name: palace, bed: frost, gloom: "#98a0d8", wash: "#b0a0e0", growth: "#88c8f0"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [honour_guard, blubber_store, masons_yard]}
      - {pick: [thawing_room, giants_kennel, calving_face]}
      - {pick: [honour_guard, wight_barrow, wisp_grotto, thawing_room]}
    arena: [winter_throne, winter_court]
    prize: [bomb, haste_draught]
    loops: 1
    variant_chance: 55
    scatter:
      - {terrain: torch, count: 10}
    treasure: [bomb, haste_draught, flash_powder, blink_stone]
    spawns:
      - {pick: [yeti, white_bear]}
      - {pick: [rime_wight, ice_mason, lamplighter, rime_wisp], count: 7}
      - {pick: any tool}
