# yaml-language-server: $schema=../schemas/content.json
# The Foundry, where the Colossus was cast. docs/floors.md lists the keys.
gives_way: true

floors:
  foundry:
    depth: 6
    wrath: 14
    name: The Foundry
    description: The Colossus was cast here. Nobody told the furnace that the order was filled.
    look: deep
    light: "#f8dcb8"
    scenery: {name: foundry, gloom: "#a094ac", wash: "#d8a088", growth: "#c86838"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: [marshalling_yard, pouring_floor, grease_pit, proving_range]}
      - {pick: [quenching_room, draught_house, shunting_line]}
      - {pick: any foundry room}
    arena: [furnace_floor, furnace_sidings, keeper_cooling_hall]
    prize: [any gear, healing_draught]
    loops: 1
    scatter:
      - {terrain: torch, count: 10}
      - {terrain: rubble, count: 2, cells: [2, 4]}
    treasure: {bomb: 1, quake_drum: 1, shrinking_wand: 1}
    variant_chance: 55
    spawns:
      - {pick: [slag_brute, walking_bellows]}
      - {pick: [clockwork, oiler, sapper], count: 7}
      - {pick: any tool}
