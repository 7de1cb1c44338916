# yaml-language-server: $schema=../../../schemas/content.json
floors:
  roost:
    depth: 5 # one more kind of floor 5, which a stair on floor 4 may lead to
    name: The Dragon's Roost
    description: The cattle came this way, and not on foot.
    look: cave
    light: "#f4dca8"
    scenery: {name: burrow, rough: true, gloom: "#90a8a8", wash: "#c8a878", growth: "#d0a038"}
    generator: encounters
    width: 48
    height: 30
    rooms:
      - {pick: hatchery}
      - {pick: dragon_larder}
      - {pick: any cave room}
    arena: dragon_ledge
    loops: 1
    scatter:
      - {terrain: torch, count: 8}
      - {terrain: rubble, count: 4, cells: [2, 4]}
    prize: any gear
    spawns:
      - {pick: any cave roamer, count: 4}
      - {pick: healing_draught}
      - {pick: any tool}

vaults:
  hatchery:
    description: Her eggs are the only thing here to throw. The brazier does for the grass, and all that is in it.
    tags: [room, cave] # so the game's own cave floors draw it too
    entry: [west]
    legend:
      S: brood_spider
      1: {pick: spider, chance: 60}
      u: brazier
      I: pillar
      w: {terrain: tall_grass}
    map: |
      ##.........##
      ......www..1.
      ...u.wwww....
      ......www.S..
      .............
      ....I........
      .............
      ##.........##

  dragon_larder:
    description: An ox that is being kept for later, and its keepers.
    entry: [west]
    legend:
      O: ox
      G: ogre
      1: [orc, archer]
      m: meat
      k: powder_keg
    map: |
      #............#
      ..O........1..
      ..............
      ......k...G...
      ..............
      ....m.......1.
      #............#

  dragon_ledge:
    description: The ballistas are laid on the pit. Break the wing while the dragon is over it.
    great_beast: D
    entry: [west]
    legend:
      D: dragon
      O: ox
      "!": vigor_draught
      "&": healing_draught
      t: ballista
      k: powder_keg
      I: pillar
      v: stalactite
      b: bell
    map: |
      ###...T.........T....###
      #......................#
      ..O.....I.......k.......
      .........______.........
      .........______..v......
      ......t..______..D......
      .....t...______.......!.
      ...b.....______.........
      .........______.......&.
      ......k.........I.......
      #.......v..............#
      ###...T.........T....###
