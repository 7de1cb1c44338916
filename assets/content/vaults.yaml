# yaml-language-server: $schema=../schemas/content.json
# docs/floors.md lists the keys and the symbols. '$' is one of the floor's treasures.
# Each sealed chamber has a pit, so that a hero who is shut in can still drop to the next floor.
vaults:
  # For the tiny

  mouse_hole:
    description: A treasury behind a crack, in rock that nothing breaks.
    key: shrinking_draught
    map: |
      XXXXXXX
      X$._."X
      X"...$X
      XXX:XXX
      #.....#
      ##...##

  rat_warren:
    description: The rats come out of the walls. Their hoard is in there with them.
    key: shrinking_draught
    legend: {r: rat}
    map: |
      ###########
      #_###_###_#
      #r.:.$.:.r#
      #:###:###:#
      #.........#
      #T##...##T#

  lattice:
    description: Two prizes in plain sight, and a wall of cracks before each.
    key: [shrinking_draught, blink_stone]
    map: |
      #####.#####
      #_.:...:..#
      #$":...:"$#
      #..:...:._#
      #####.#####

  murder_holes:
    description: A short way through, under the arrows of those who cannot be reached.
    key: shrinking_draught
    legend: {a: archer}
    map: |
      #########
      #_a...$.#
      ##:#:#:##
      .........
      .........
      ####T####

  # For the large, or for whatever breaks a wall

  sealed_tomb:
    description: Thin walls with a long run up to them. A charge, a blast or a growing body opens it.
    key: [growth_draught, pickaxe]
    map: |
      ###...###
      #.......#
      #.##:##.#
      ..#$"$#..
      ..#._.#..
      ..#####..
      #.......#
      ###...###

  tight_closet:
    description: Stand in the closet and grow, and its walls must give.
    key: growth_draught
    map: |
      XXXXXXXXX
      X"$#.#$"X
      X_.#.#._X
      XX:#+#:XX
      #.......#
      ###...###

  powder_room:
    description: A sapper waits behind the door. Have it go off beside the thin wall.
    legend: {p: sapper}
    map: |
      ####XXXXX
      #.p#X$_$X
      #..#X.".X
      ##+###:#X
      #.......#
      ##.....##

  mole_pen:
    description: The mole comes straight at you. Stand so that its way lies through the store.
    legend: {m: mole}
    map: |
      XXXXXXX
      X#.m_#X
      X##:##X
      X#_$"#X
      X##:##X
      #.....#
      ##...##

  stride:
    description: One cell of nothing. A body two wide never has all of itself over it.
    key: growth_draught
    map: |
      XXXXXXXX
      X$.""..X
      X.....$X
      X______X
      #......#
      #......#
      #......#
      ##....##

  titans_leap:
    description: Two cells of nothing, for a body three wide.
    key: titan_draught
    map: |
      XXXXXXXXX
      X.$.$.$.X
      X"....."X
      X_______X
      X_______X
      #.......#
      #.......#
      #.......#
      ##.....##

  marooned:
    description: Trade places with the castaway. Keep the second charge, and the castaway, for the way back.
    key: swapping_wand
    legend: {g: goblin}
    map: |
      ####.####
      #.......#
      #._____.#
      #._g.$_.#
      .._."._..
      #._$.._.#
      #._____.#
      #.......#
      ####T####

  # Ground that yields

  rotten_bridge:
    description: It will bear you. It will not bear what follows you.
    map: |
      ####T#####
      #..____..#
      ...====...
      ...====.$.
      ...====...
      #..____..#
      #####T####

  toll_bridge:
    description: The ogre is on the side with the prize. Let it come to you.
    legend: {O: ogre, g: goblin}
    map: |
      ######T#######
      #...___......#
      ....===...O..#
      ....===......#
      #...___......#
      #...___.g..$.#
      #...___......#
      ######T###.###

  plate_gallery:
    description: You are too light to trip them. Bring someone heavier.
    map: |
      ###T#####T###
      ...^...^.....
      .....^.$.^...
      ...^...^.....
      ###T#####T###

  plate_ring:
    description: A giant cannot get at the middle without paying for it.
    legend: {"!": healing_draught}
    map: |
      ###...###
      ##.....##
      #..^^^..#
      ...^!^...
      ...^^^...
      #.......#
      ##T...T##

  # Water

  eel_pool:
    description: A swimmer cannot strike back. A wader can.
    key: growth_draught
    legend: {e: eel}
    map: |
      ###########
      ##~~~~~~~##
      #~e~~$"~~~#
      #~~~~"$~e~#
      #~~~~~~~~~#
      #~~~~~~~~~#
      #.........#
      ###.....###

  stepping_stones:
    description: Stay on the stones, and the eel has to come within reach.
    legend: {e: eel}
    map: |
      #############
      #~~~~~.~~e~~#
      ..~~.~~~.~~$#
      ..~~~~~~~~~"#
      #~~.~~.~~.~~#
      #############

  drowned_stair:
    description: A long swim past an eel, or one step for the tiny.
    legend: {e: eel}
    map: |
      XXXXXXXXX
      X~~~~~e~X
      X~~XXX~~X
      X~~X$"~~X
      X~~X:XXXX
      #.......#
      ##.....##

  # Guarded

  ivy_bower:
    description: The prize lies by the root, and the ivy grows while you think.
    legend: {V: ivy, x: spider}
    map: |
      ###########
      ##"....."##
      #$.......x#
      #"...V....#
      #$........#
      ##"....."##
      ####...####

  slime_vats:
    description: Open one door at a time, or they will find each other.
    legend: {j: slime, "!": healing_draught}
    map: |
      #########
      #j.#$#.j#
      #!.#j#..#
      ##+#+#+##
      #.......#
      ###...###

  pillar_grove:
    description: No giant fits between the pillars, but the spider does.
    legend: {x: spider}
    map: |
      ###...###
      #.......#
      #.#.#.#.#
      ...x.$...
      ..#.T.#..
      .........
      #.#.#.#.#
      #.......#
      ###...###

  beetle_run:
    description: A long lane with a drop at the end, and niches to step into.
    legend: {q: ram_beetle}
    map: |
      ##############
      ##_#.###.#T###
      #__.........q#
      ##_###.###.$##
      ######.#######

  harpy_ledge:
    description: A ledge one cell wide, with a drop on either hand.
    legend: {y: harpy}
    map: |
      ###########
      #_________#
      #___...__y#
      ..._._._.$#
      #_..._..."#
      #_________#
      ###########

  shield_gate:
    description: The shields fill the passage. The tiny come out behind them.
    key: shrinking_draught
    legend: {H: shield_wall, a: archer}
    map: |
      #########
      #..$.$..#
      #...a...#
      #.......#
      #:#H..#.#
      #.#...#:#
      #.......#
      #.......#
      ##.....##

  sentinel_shrine:
    description: The sleeper's arms leave four nooks, and there is a gift in two of them.
    legend: {N: sentinel, i: imp}
    map: |
      ###T###T###
      ##.......##
      #.^.....^.#
      #...N.$...#
      #.........#
      #...$.....#
      #.^.....^.#
      ##i......##
      ####...####

  # The two gates are equally far from the door, so no cell of the hall is farther off than its middle.
  colossus_hall:
    description: The Colossus stands over the amulet, with a clear lane to each wall.
    legend: {Z: colossus, N: sentinel, "!": healing_draught}
    map: |
      ###########T#####T###########
      ########.............########
      #######..$.........!..#######
      ######...^.........^...######
      #####..#......^......#..#####
      ####.....................####
      ####.....................####
      ####......T.......T......####
      ###T.....................T###
      ##T#........Z............#T##
      #...........................#
      #......^......>......^......#
      #...........................#
      #..#.N...............N...#..#
      #..T.....................T..#
      #..#......T.......T......#..#
      #..#.....................#..#
      #..#.....................#..#
      #..##..#......^......#..##..#
      #..###...^.........^...###..#
      #..####...............####..#
      #..#####.............#####..#
      #..T#######T#####T#######T..#
      #...........................#
      #...........................#
      ############T#+#T############
