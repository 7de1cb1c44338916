# yaml-language-server: $schema=../schemas/content.json
# The Foundry's encounters and arenas. Each is entered from the west as drawn. Rails run across the way in, so that a
# cart must be walked round, and its moment waited for.
gives_way: true

vaults:
  marshalling_yard:
    description: They must cross two lines to reach you. Each has a cart, at opposite ends.
    tags: [room, foundry]
    entry: [west]
    legend:
      1: clockwork
      2: [oiler, blaster]
      C: {pick: ore_cart, terrain: rail}
      k: {pick: powder_keg, chance: 60}
      "-": {terrain: rail}
    map: |
      ##.......##
      ...C..-....
      ...-..-.1..
      ...-..-...2
      ...-..-....
      ...-..-.1..
      ...-..C..k.
      #.........#

  pouring_floor:
    description: The crucibles hang over the gap between the gutters, and the winch is off to one side.
    tags: [room, foundry]
    entry: [west]
    legend:
      1: clockwork
      2: oiler
      3: [orc, sapper]
      w: winch
      n: crucible
      I: pillar
      "-": {terrain: slag}
    map: |
      #....--...#
      ..w..--.3..
      ...........
      ....n....2.
      ......n.1..
      ...I.......
      .....--....
      #....--...#

  grease_pit:
    description: The oil stops a cell short of the slag. The oilers will see to that, and it runs under them too.
    tags: [room, foundry]
    entry: [west]
    legend:
      1: oiler
      2: clockwork
      u: oil_barrel
      s: sluice
      "-": {terrain: slag}
      o: {terrain: oil}
    map: |
      ##..---...#
      ...........
      ..u..oo.1..
      ....oooo...
      .....ooo2..
      ..s...oo.1.
      ...........
      #...---..##

  proving_range:
    description: The blaster throws from behind a gutter. Its kegs go back along the rails farther than it thinks.
    tags: [room, foundry]
    entry: [west]
    legend:
      1: blaster
      2: clockwork
      3: [archer, oiler]
      n: crucible
      k: powder_keg
      "-": {terrain: rail}
      "*": {terrain: slag}
    map: |
      #..........#
      ........2...
      ...-----..1.
      ......**....
      ..k...**.n..
      ...-----..3.
      ............
      ##........##

  quenching_room:
    description: It wades straight at you, so stand with a trough between. The sluice makes another.
    tags: [room, foundry]
    entry: [west]
    legend:
      S: slag_brute
      1: oiler
      2: {pick: clockwork, chance: 60}
      s: sluice
      u: oil_barrel
      c: frost_urn
    map: |
      #..........#
      ...~~....1..
      ...~~.......
      ........S...
      ..c.........
      .....s....2.
      ........u...
      ##........##

  draught_house:
    description: The kegs lie out of its line. Stand behind one, let it breathe in, and leave.
    tags: [room, foundry]
    entry: [west]
    legend:
      L: walking_bellows
      1: clockwork
      2: {pick: oiler, chance: 60}
      k: powder_keg
      w: winch
      n: crucible
    map: |
      ##.........##
      ...k......1..
      .............
      .........L...
      ......n......
      .............
      ...w.k.....2.
      ##.........##

  shunting_line:
    description: One line, one cart, and a giant that has to cross. The pillar is for when it is down.
    tags: [room, foundry]
    entry: [west]
    legend:
      G: [slag_brute, ettin]
      1: [blaster, oiler]
      C: {pick: ore_cart, terrain: rail}
      I: pillar
      n: crucible
      "-": {terrain: rail}
    map: |
      ##.........#
      .....C......
      .....-....1.
      .....-......
      ..I..-..G...
      .....-......
      ...n.-......
      #~~.........

  furnace_floor:
    description: Draw it under the crucibles and spin a winch, or over the line and send the cart. Its own hammer tips them too.
    great_beast: F
    entry: [west]
    legend:
      F: furnace
      1: clockwork
      2: oiler
      "!": any gear
      C: {pick: ore_cart, terrain: rail}
      w: winch
      n: crucible
      k: powder_keg
      I: pillar
      "-": {terrain: rail}
      "*": {terrain: slag}
    map: |
      ###...T....T****T.##
      #..................#
      ...w....C.....1.....
      ........-...........
      .....n..-...........
      ........-...F.....!.
      ........-...........
      ........-.........$.
      .....n..-...........
      ........-...........
      ...w....-.k...2.....
      #.....I............#
      ###...T....T****T.##

  furnace_sidings:
    description: The lines run past it on both sides. Lead it on to one, with a cart or a casting at your end.
    great_beast: F
    entry: [west]
    legend:
      F: furnace
      1: blaster
      2: clockwork
      "!": any gear
      "?": [powder_keg, frost_urn]
      C: {pick: ore_cart, terrain: rail}
      b: bell
      n: crucible
      "-": {terrain: rail}
      "*": {terrain: slag}
    map: |
      ##**..T.....T....###
      #**.......n.....1..#
      ......b.............
      ...C----------......
      ....................
      ............F.....!.
      ....................
      ..................$.
      ....................
      ....................
      ...C----------......
      #**...?...n....2...#
      ##**..T.....T....###

  keeper_cooling_hall:
    description: It must cross the line to reach you. Until it does, its jets wash you toward the slag.
    great_beast: N
    entry: [west]
    legend:
      N: lock_keeper
      1: clockwork
      2: oiler
      "!": any gear
      C: {pick: ore_cart, terrain: rail}
      w: winch
      n: crucible
      I: pillar
      "-": {terrain: rail}
      "*": {terrain: slag}
    map: |
      ###...T.....T...###
      #...**.......1....#
      ....**..-..........
      ........-.....I....
      ..w..n..-..........
      ........-...N....!.
      ........-..........
      .....n..-........$.
      ........-..........
      ....**..C....2.....
      #...**............#
      ###...T.....T...###
