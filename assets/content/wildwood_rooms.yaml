# yaml-language-server: $schema=../schemas/content.json
# The Wildwood's encounters and arenas. docs/floors.md lists the keys. Each is entered from the west as drawn.
gives_way: true

vaults:
  # A first giant

  boar_wallow:
    description: It sleeps in line with a dead tree. The springcap is the quick way on to its back.
    entry: [west]
    legend:
      P: {pick: boar, asleep: true}
      s: springcap
      t: dead_tree
      w: {terrain: tall_grass}
      x: {terrain: bramble}
    map: |
      ##........#
      .........x.
      ..ww.......
      ..wwt..P...
      ..ww.......
      ....s......
      #.........x

  toad_hollow:
    description: It sleeps beyond a springcap, and there is a keg to stand behind when it wakes.
    entry: [west]
    legend:
      F: {pick: toad, asleep: true}
      k: powder_keg
      s: springcap
      t: dead_tree
      w: {terrain: tall_grass}
      x: {terrain: bramble}
    map: |
      #....xx...#
      ...........
      .w.s..F....
      .ww........
      .w.t.......
      ....k....~~
      #.......~~~

  snail_bed:
    description: A dead tree and a springcap both point at the sleeper, and the honey will keep it busy after that.
    entry: [west]
    legend:
      U: {pick: snail, asleep: true}
      p: honey_pot
      s: springcap
      t: dead_tree
      w: {terrain: tall_grass}
      x: {terrain: bramble}
    map: |
      ##...x....#
      ...........
      ..wwt..U...
      ..w.s......
      ..ww.......
      ......p..x.
      #.........#

  # The small, in numbers

  skittle_lawn:
    description: The hedgehogs come first, and the goblins line up behind them.
    tags: [room, wildwood]
    depths: 1
    entry: [west]
    legend:
      H: hedgehog
      1: goblin
      2: [acornling, goblin]
      3: {pick: sporeling, chance: 60}
      "?": {pick: [dead_tree, hive], chance: 70}
      x: {terrain: bramble}
    map: |
      #...xx...#
      .......1..
      ....H...2.
      ..?....1..
      ....H.....
      ........3.
      #..xx....#

  briar_hedge:
    description: The sprites sow from behind a hedge. Spring over it, burn it or take the long way.
    tags: [room, wildwood]
    depths: 1
    entry: [west]
    legend:
      S: thorn_sprite
      1: [acornling, sporeling]
      2: [thorn_sprite, goblin]
      f: brazier
      s: springcap
      x: {terrain: bramble}
    map: |
      #.........#
      ....x......
      ....xx..S..
      ..s.xx.1...
      ....xx..2..
      .f.xxx.....
      #..x......#

  honey_thieves:
    description: They have found the hives. One is on your side, and rolls to wherever they gather.
    tags: [room, wildwood]
    depths: 1
    entry: [west]
    legend:
      1: goblin
      2: [acornling, sporeling]
      3: [hedgehog, goblin]
      h: hive
      t: dead_tree
      x: {terrain: bramble}
      y: {terrain: honey}
    map: |
      ##.......h#
      ......y.1..
      ........2..
      ...h....1..
      ......y..3.
      ...t.......
      #.....x..##

  fairy_ring:
    description: Sporelings butt you into the thorns, and each that falls is one more way across.
    tags: [room, wildwood]
    depths: 1
    entry: [west]
    legend:
      N: sporeling
      1: [acornling, hedgehog]
      2: {pick: thorn_sprite, chance: 70}
      "?": [puffball, dead_tree]
      s: springcap
      x: {terrain: bramble}
    map: |
      #..x......#
      .....xx.N..
      ..?........
      ....x..1.x.
      ..s.....N..
      .....xx.2..
      #.........#

  oak_nursery:
    description: Saplings grow under the blade, but not under a falling tree or a fire in the grass.
    tags: [room, wildwood]
    depths: [1, 2]
    entry: [west]
    legend:
      A: acornling
      1: [hedgehog, sporeling]
      2: {pick: goblin, chance: 60}
      f: brazier
      t: dead_tree
      w: {terrain: tall_grass}
      x: {terrain: bramble}
    map: |
      #...ww....#
      ...wwww.A..
      .f.wwww....
      ....ww..1..
      ..t.....A..
      ......x..2.
      #.....x...#

  drone_comb:
    description: Drones sting down the aisles between the honey, through whatever has stuck in it.
    tags: [room, wildwood]
    depths: [2, 3]
    entry: [west]
    legend:
      D: drone
      1: [acornling, orc]
      2: [sporeling, beaver]
      3: {pick: drone, chance: 60}
      "?": [dead_tree, springcap]
      h: hive
      y: {terrain: honey}
    map: |
      #...........#
      ....y..#..D..
      .......#.1...
      ..h..y.....D.
      .......#.2...
      ...?.y.#...3.
      #...........#

  beaver_lodge:
    description: The beavers wall you in while the rest line up. The trees are gnawed half through.
    tags: [room, wildwood]
    depths: 2
    entry: [west]
    legend:
      V: beaver
      1: [drone, thorn_sprite]
      2: [hedgehog, drone]
      s: springcap
      t: dead_tree
    map: |
      ##....~~~...#
      ......~~..V..
      ...t.......1.
      .............
      .....t...V...
      ..s...~~...2.
      #....~~~~...#

  wisp_thicket:
    description: The wisps hang over thorns, and come to you across them. Meet them on bare ground, or burn it bare.
    tags: [room, wildwood]
    depths: 3
    entry: [west]
    legend:
      W: wisp
      1: thorn_sprite
      2: [mandrake, acornling]
      f: brazier
      s: springcap
      x: {terrain: bramble}
    map: |
      #....xx.....#
      ....xxxx.W...
      .........x.1.
      ..f.xx.x.....
      ....xxxx.W...
      ...s.xx....2.
      #...........#

  # Lesser giants

  mandrake_bed:
    description: The snail follows the mandrakes in. One scream is enough for a climb.
    tags: [room, wildwood]
    depths: 2
    entry: [west]
    legend:
      K: mandrake
      U: snail
      1: [thorn_sprite, drone]
      s: springcap
      t: dead_tree
      x: {terrain: bramble}
    map: |
      #.....x.....#
      .......K.....
      ...s.........
      .........U...
      ....x........
      ...t...K...1.
      ##.........##

  boar_run:
    description: One long lane, with trees to fall across it and honey to end a run. The beaver builds things to crash into.
    tags: [room, wildwood]
    depths: [2, 3]
    entry: [west]
    legend:
      P: boar
      V: beaver
      1: [thorn_sprite, hedgehog]
      p: honey_pot
      s: springcap
      t: dead_tree
      y: {terrain: honey}
    map: |
      ##.....t.....##
      ............1..
      ...............
      ..p..y....P....
      ...............
      ....s.......V..
      ##.......t...##

  toad_pond:
    description: Thorns lie between you and its mouth. So could a keg or a puffball, with a shove.
    tags: [room, wildwood]
    depths: [2, 3]
    entry: [west]
    legend:
      F: toad
      1: [drone, thorn_sprite]
      2: [sporeling, wisp]
      k: powder_keg
      s: springcap
      u: puffball
      x: {terrain: bramble}
    map: |
      #.........~~~#
      ...k.......1..
      ......x.......
      ......x..F....
      ......x.......
      ...u........2.
      #...s.....~~~#

  owlbear_roost:
    description: It sleeps beyond the grass. Its slams fell the trees, away from it and on to whatever follows you.
    tags: [room, wildwood]
    depths: 3
    entry: [west]
    legend:
      G: {pick: owlbear, asleep: true}
      1: [wisp, drone]
      2: [mandrake, beaver]
      p: honey_pot
      s: springcap
      t: dead_tree
      w: {terrain: tall_grass}
    map: |
      ##.....t.....##
      ...ww.......1..
      ..www..........
      ...w.s...G.....
      ..ww...........
      ...p...........
      ......t.....2..
      #.............#

  rutting_ground:
    description: A boar and a toad, and each turns on whatever hurts it. Stand between them.
    tags: [room, wildwood]
    depths: 3
    entry: [west]
    legend:
      F: toad
      P: boar
      1: [wisp, drone]
      k: powder_keg
      s: springcap
      t: dead_tree
      x: {terrain: bramble}
    map: |
      ##.....x......##
      ..........F.....
      ...k............
      .............1..
      .....s..........
      ..........P.....
      ...t............
      #......x.......#

  oak_walk:
    description: The oak holds the way on. Wisps come over its thorns, and the fire can follow them back.
    entry: [west]
    legend:
      W: wisp
      Y: old_oak
      1: [mandrake, drone]
      f: brazier
      s: springcap
      t: dead_tree
      x: {terrain: bramble}
    map: |
      ##......x......##
      .......xx....W...
      ...f.xxx.........
      ..........Y......
      ....s............
      .................
      ...t...x.........
      .......xx....1...
      #...............#

  # Arenas

  boar_orchard:
    description: Every lane ends in a wall, a tree or a hive. Draw it down one, and meet it where it stops.
    great_beast: P
    entry: [west]
    legend:
      P: boar
      1: [hedgehog, goblin]
      2: [sporeling, acornling]
      "!": healing_draught
      h: hive
      s: springcap
      t: dead_tree
      x: {terrain: bramble}
      y: {terrain: honey}
    map: |
      ###...T.....T.##
      #......t....1...
      ..h.............
      .........x......
      ....s......P..!.
      ................
      ....y..x........
      ..........t..2..
      #...s...........
      ###...T.....T.##

  toad_cistern:
    description: Its tongue drags you through the thorns, unless a keg, a puffball or a hive is in line first.
    great_beast: F
    entry: [west]
    legend:
      F: toad
      1: [goblin, sporeling]
      2: [thorn_sprite, acornling]
      "!": healing_draught
      h: hive
      k: powder_keg
      s: springcap
      t: dead_tree
      u: puffball
      x: {terrain: bramble}
    map: |
      ###...T....T..~~#
      #...........1.~~.
      ....k...x........
      ........x........
      ..s.......F....!.
      .....u...........
      ........x........
      ....h...x..k..2..
      #..t.............
      ###...T....T...##

  owlbear_larder:
    description: It pounces on your footsteps, so lay them past the trees and under the spikes, or ring the bell and let it come.
    great_beast: G
    entry: [west]
    legend:
      G: owlbear
      1: [mandrake, beaver]
      2: [acornling, sporeling]
      3: {pick: drone, chance: 60}
      "!": [dagger, spear, axe, hammer]
      b: bell
      h: hive
      s: springcap
      t: dead_tree
      v: stalactite
      x: {terrain: bramble}
      y: {terrain: honey}
    map: |
      ###...T.....T...###
      #......v.....1....#
      ....t.......x......
      ........y..........
      ..b...v....G.....!.
      ...................
      ....s..........$...
      ........t...x......
      ..h...v......2.....
      #.........y.....3.#
      ###...T.....T...###

  royal_cell:
    description: She flies over the honey, but stoops to a pot. The springcaps reach her wings, and her drones sting what is in line.
    great_beast: Q
    entry: [west]
    legend:
      Q: hive_queen
      1: [acornling, beaver]
      2: [sporeling, hedgehog]
      "!": [dagger, spear, axe, hammer]
      h: hive
      p: honey_pot
      s: springcap
      t: dead_tree
      y: {terrain: honey}
    map: |
      ###...T.....T..###
      #.......y.....1..#
      ...p..............
      ......s...........
      ...........Q......
      ...t............!.
      ......s...........
      ................$.
      ...h....y.........
      .......t......2...
      #..........s.....#
      ###...T.....T..###

  stag_glade:
    description: What is loose in the glade flies from its antlers. What is rooted falls, and can be made to fall first.
    great_beast: E
    entry: [west]
    legend:
      E: stag
      1: [wisp, thorn_sprite]
      2: [mandrake, beaver]
      "!": any armor
      h: hive
      k: powder_keg
      s: springcap
      t: dead_tree
      u: puffball
      x: {terrain: bramble}
    map: |
      ###.."....xx..."..###
      #.......t.......1...#
      ...s.................
      .......k.............
      ............E........
      ...t..u............!.
      .....................
      .......h...........$.
      ...s.................
      ..........t.....2....
      #....xx.......s.....#
      ###.."xx......."..###

  oak_court:
    description: It has to come to the springcaps and the trees. The thorns that it sows will carry a fire back to it.
    great_beast: Y
    entry: [west]
    legend:
      Y: old_oak
      1: [wisp, acornling]
      2: [mandrake, beaver]
      "!": any armor
      f: brazier
      s: springcap
      t: dead_tree
      x: {terrain: bramble}
    map: |
      ###.."...xx....".###
      #.......xx.....1...#
      ....t...............
      .......s............
      ..f.xx......Y.......
      .....xx...........!.
      .......s............
      ..................$.
      ....t....x..........
      .......f.xx....2....
      #...........t......#
      ###..".........".###

  # Each hall has a sleeper that is not square, so that it is never turned, and all of Worldback fits a wide screen.

  worldback_hall:
    description: Springcaps are the way up, and the trees bring it down to your level. With its roots cut it will lunge, and leave the amulet bare.
    great_beast: Z
    entry: [west]
    legend:
      K: mandrake
      P: {pick: boar, asleep: true}
      Z: tortoise
      1: [wisp, drone]
      "!": healing_draught
      a: ballista
      f: brazier
      s: springcap
      t: dead_tree
      x: {terrain: bramble}
    map: |
      ###.."....."......"####
      #.!...P.....t...s....##
      .....................##
      ..........x..........##
      ..............Z.......#
      ..........s...........#
      ..a...................#
      .......f..t...........#
      .....................>#
      ..........s.K.........#
      ......................#
      ..$....t..............#
      ......xx.............##
      .......x...1.........##
      #...........t...s....##
      ###.."....."......"####

  worldback_spring:
    description: The springcaps lie beyond thorns and honey, and the logs roll at its legs. A mandrake's scream opens it too.
    great_beast: Z
    entry: [west]
    legend:
      F: {pick: toad, asleep: true}
      K: mandrake
      Z: tortoise
      "!": healing_draught
      f: brazier
      l: log
      s: springcap
      t: dead_tree
      x: {terrain: bramble}
      y: {terrain: honey}
    map: |
      ###.."....."......"####
      #.!.~~~.....s...t....##
      ....~~...x...........##
      .........x...........##
      ..l......x....Z.......#
      ..........s.K.........#
      .........y............#
      ..f.xxx...t...........#
      .....................>#
      .........y............#
      ..l.......s...........#
      .........x..K.........#
      ..$......x...........##
      ....~~F..............##
      #..~~~......s...t....##
      ###.."....."......"####
