# yaml-language-server: $schema=../schemas/content.json
# The rooms and arenas of the Frost. docs/floors.md lists the keys. Each is entered from the west as drawn.
gives_way: true

vaults:
  curling_sheet:
    description: The blocks are a row off from everyone. Draw them on to the ice, or use an auk for the stone.
    entry: [west]
    legend:
      b: ice_block
      s: snowling
      a: auk
      1: [snowling, auk, wolf]
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
    map: |
      ##........##
      ...b//////.a
      ....//////..
      .w..//////1.
      .w..//////..
      ...b//////.a
      ##.....s..##

  snowball_fight:
    description: Every snowball sends you across the ice to the water. The drifts hide you, and end a slide.
    entry: [west]
    legend:
      s: snowling
      1: [auk, rime_wisp]
      "?": [ice_block, frozen_cat]
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
    map: |
      #..~~~~~..s#
      ...//////...
      .ww//w///.s.
      .ww////w/...
      ...//w///.1.
      ..?//////...
      #...~~~~..s#

  cat_in_the_ice:
    description: The cat is nearer to you than to them, until it is shoved down the ice.
    entry: [west]
    legend:
      v: icicle
      f: brazier
      z: frozen_cat
      s: snowling
      d: wolf
      1: [ice_fisher, auk]
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
    map: |
      ##...v....##
      .........d..
      ..w.......1.
      ..wz////....
      .......v.d..
      ...f......s.
      ##........##

  yeti_hollow:
    description: With its arm broken it throws itself, and the pond is thin. Until then it has friends to hand.
    entry: [west]
    legend:
      Y: yeti
      b: ice_block
      v: icicle
      s: snowling
      "?": [frozen_cat, pillar]
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
    map: |
      ##..ww.....##
      ..........s..
      ...b..---....
      .....-----Y..
      .w...-----...
      .ww...---..s.
      ...?....v....
      ##.........##

  yeti_larder:
    description: The meat draws it under the icicles, and the keg brings them down.
    entry: [west]
    legend:
      Y: yeti
      b: ice_block
      v: icicle
      k: powder_keg
      m: meat
      s: snowling
      a: auk
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
    map: |
      #....##.....#
      ..k.....v..a.
      .....m.......
      .ww....v..Y..
      .ww..........
      ...b////...s.
      #....##.....#

  bear_den:
    description: The cubs come to you, and her paws follow. The meat can call her off.
    entry: [west]
    legend:
      B: white_bear
      b: ice_block
      v: icicle
      m: meat
      c: bear_cub
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
    map: |
      ###...ww....###
      #.....ww...c..#
      ...m...........
      .w......v..B...
      .w..b..........
      .....//.v..c...
      #....//.......#
      ###.....ww..###

  fishing_holes:
    description: They cast across the holes, and the eel knows what that means.
    entry: [west]
    legend:
      b: ice_block
      n: ice_fisher
      e: eel
      1: [auk, rime_wisp]
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
    map: |
      #..........#
      ...--~--..n.
      .w.-----....
      .w.--~e-.1..
      ...--~~-....
      ..b-----..n.
      #..........#

  wisp_grotto:
    description: One wisp going out freezes the pack round it, and you too if you are close.
    entry: [west]
    legend:
      b: ice_block
      v: icicle
      i: rime_wisp
      d: wolf
      1: [auk, snowling]
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
      "|": {terrain: ice_wall}
    map: |
      ##..|....|##
      .......i..d.
      ..b.|.......
      .....//..i1.
      ..w..//.....
      ..w.|...|.d.
      ##....v...##

  bear_on_the_floe:
    description: She will not step on thin ice, but she will pound it from under you.
    entry: [west]
    legend:
      B: white_bear
      b: ice_block
      z: frozen_cat
      c: bear_cub
      n: ice_fisher
      V: {pick: icicle, terrain: thin_ice}
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
    map: |
      ##..........##
      ....-----..c..
      ..b.--~--.....
      ....-----.B...
      .w..-----.....
      .w..--V--..n..
      ...z.......c..
      ##..........##

  calving_face:
    description: It supplies its own blocks. The brazier is for when it has come near enough.
    entry: [west]
    legend:
      S: serac
      b: ice_block
      v: icicle
      f: brazier
      i: rime_wisp
      1: [ice_fisher, snowling]
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
      "|": {terrain: ice_wall}
    map: |
      #.....||.....#
      ..w........i..
      ..w..f........
      .......///S...
      ...b...///....
      .......///....
      ....v......1..
      #.....||.....#

  wight_barrow:
    description: Each one felled is a stone to send at the next, if you are on the right side of it.
    entry: [west]
    legend:
      f: brazier
      l: rime_wight
      1: [rime_wight, rime_wisp, ice_mason]
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
      "|": {terrain: ice_wall}
    map: |
      #..|...|...#
      .........l..
      ..f.//////..
      ....//////l.
      ..w.//////..
      ..w......1..
      #..|...|...#

  masons_yard:
    description: The walls go up round you while the auks take their run. A wall stops an auk.
    entry: [west]
    legend:
      b: ice_block
      a: auk
      j: ice_mason
      1: [auk, rime_wight]
      "?": [ice_block, powder_keg]
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
      "|": {terrain: ice_wall}
    map: |
      ##...|....##
      ...b.|....j.
      ........a...
      .w..////....
      .w..////.1..
      ...?.|....j.
      ##...|....##

  blubber_store:
    description: Whatever they throw at you lights the oil, and the oil runs to the cat and their own feet.
    entry: [west]
    legend:
      b: ice_block
      z: frozen_cat
      u: oil_barrel
      l: rime_wight
      p: lamplighter
      w: {terrain: snowdrift}
      o: {terrain: oil}
    map: |
      #....T....##
      .........p..
      ..w..ooo....
      ..w.ooooz.l.
      ....uoooo...
      ..b....oo.p.
      #....T....##

  thawing_room:
    description: The lamplighter would melt the serac for you, if you stood beside it.
    entry: [west]
    legend:
      I: pillar
      S: serac
      b: ice_block
      z: frozen_cat
      p: lamplighter
      1: [rime_wight, ice_mason]
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
    map: |
      #.....T......#
      ...I.......p..
      ..............
      .w...///..S...
      .w.b.///......
      .....///......
      ...z.......1..
      #.....T......#

  giants_kennel:
    description: The bear and the yeti each bear a grudge for a stray blow, and both want the meat.
    entry: [west]
    legend:
      Y: yeti
      B: white_bear
      b: ice_block
      v: icicle
      f: brazier
      m: meat
      c: bear_cub
      w: {terrain: snowdrift}
    map: |
      ##....T.....T##
      ..........B....
      ..b............
      .....m..v....c.
      .ww............
      .ww...v....Y...
      ...f...........
      ##....T.....T##

  honour_guard:
    description: They keep their ranks on the ice, where one block goes a long way.
    entry: [west]
    legend:
      I: pillar
      b: ice_block
      f: brazier
      i: rime_wisp
      l: rime_wight
      j: ice_mason
      "/": {terrain: black_ice}
    map: |
      #...T....T...#
      ..I........l..
      ....///////...
      ..b.///////j..
      ....///////...
      ..f........l..
      #...T....T.i.#

  walrus_rink:
    description: He slides at you wherever you stand. Stand before the pond, a pillar or a wall hung with icicles.
    great_beast: W
    entry: [west]
    legend:
      I: pillar
      W: walrus
      b: ice_block
      v: icicle
      z: frozen_cat
      "!": any weapon
      1: [auk, snowling]
      2: [auk, ice_fisher]
      "/": {terrain: black_ice}
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
    map: |
      ###.."....###..."..###
      #..v.....ww......1...#
      .....I...b............
      .v.....///////........
      .......///////.W......
      .......///////......!.
      .v.....///////........
      .......///////......$.
      ......b...............
      ..---.....z....I......
      #.----..ww.......2...#
      ##---."...###..."..###

  walrus_haulout:
    description: The ponds lie off his line, and the bear has come for him. Draw him level with one, then step aside.
    great_beast: W
    entry: [west]
    legend:
      I: pillar
      B: white_bear
      W: walrus
      b: ice_block
      v: icicle
      z: frozen_cat
      k: powder_keg
      a: auk
      "!": any weapon
      1: [snowling, rime_wisp]
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
    map: |
      ###..."...###...."..##
      #.....----.....B.....#
      ..b...----............
      ......................
      .ww......v............
      .ww.I.........W.....!.
      .........v............
      ...b................$.
      ......................
      ......----...k....1...
      #..z..----......a....#
      ###...."..###..."...##

  mammoth_thaw:
    description: It has just come out of the glacier. Every blow of its sends you down the ice, and its charge finds the thin places.
    great_beast: M
    entry: [west]
    legend:
      I: pillar
      M: mammoth
      b: ice_block
      v: icicle
      f: brazier
      z: frozen_cat
      s: snowling
      "!": any weapon
      1: [auk, ice_fisher]
      "/": {terrain: black_ice}
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
      "|": {terrain: ice_wall}
    map: |
      ###.."....|||...."..###
      #.......v......s......#
      ...b..............|.1..
      .....////////..........
      .---.////////..M.......
      .---.////////........!.
      .---.////////..........
      .....////////........$.
      ...z....v..............
      ......I......f....|....
      #....ww....v....s.....#
      ###.."....|||...."..###

  narwhal_sound:
    description: The shore is out of its reach but for the sleet, and it is out of yours. Fetch it over, to where the blocks and the bolt bear.
    great_beast: N
    entry: [west]
    legend:
      I: pillar
      N: narwhal
      b: ice_block
      z: frozen_cat
      t: ballista
      "!": any gear
      1: [ice_fisher, auk]
      2: [ice_fisher, snowling]
      V: {pick: icicle, terrain: thin_ice}
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
    map: |
      ###..."......."....###
      #.......b.......1....#
      ....---------------...
      ..b.--------~~~~~~~...
      ....--------~N~~~~~...
      .w..--------~~~~~~~.!.
      .w..--------~~~~~~~...
      ....--------~~~~~~~.$.
      ..t.-----V--~~~~~~~...
      ....---------------...
      #......I...z....2....#
      ###..."......."....###

  narwhal_leads:
    description: A spit of rock parts two sheets. Have it breach under the icicles, or beside the pillars.
    great_beast: N
    entry: [west]
    legend:
      I: pillar
      N: narwhal
      b: ice_block
      k: powder_keg
      e: eel
      "!": any gear
      1: [ice_fisher, rime_wisp]
      V: {pick: icicle, terrain: thin_ice}
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
    map: |
      ##"..-------~~~~~~~.."
      .....-------~N~~~~~...
      ..b..--V----~~~~~~~...
      .....----V--~~~~~~~...
      .w...-------~~~~~~~...
      .w......I..b..I.....!.
      ...k..................
      .....-------------..$.
      ..b..---V---------....
      .....------V---~e-.1..
      #....----------~~-...#
      ###"..............."##

  kraken_icehole:
    description: Ice has closed over all but its hole. You can walk up to it, until a blast or an icicle takes the floor away.
    great_beast: K
    entry: [west]
    legend:
      I: pillar
      K: kraken
      b: ice_block
      z: frozen_cat
      k: powder_keg
      n: ice_fisher
      "!": any gear
      1: [auk, rime_wisp]
      V: {pick: icicle, terrain: thin_ice}
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
    map: |
      ###.."......."....##
      #........z......1..#
      ....--------------..
      ..b.-----V-~~~~~~-..
      ....-------~~~~~~-..
      .w..---V---~~K~~~-!.
      .w..-------~~~~~~-..
      ..b.-----V-~~~~~~-$.
      ....-------~~~~~~-..
      ..k.--------------..
      #.......I...I...n..#
      ###.."......."....##

  giantess_hearth:
    description: The braziers stand wide of her path. Lead her past one shield first, or let her drive you to the pond and go in herself.
    great_beast: G
    entry: [west]
    legend:
      I: pillar
      G: giantess
      b: ice_block
      v: icicle
      f: brazier
      z: frozen_cat
      "&": any tool
      "!": vigor_draught
      1: [ice_mason, rime_wight]
      2: [rime_wisp, rime_wight]
      "/": {terrain: black_ice}
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
    map: |
      ###...T......T....###
      #.......f.......1...#
      ...I.................
      .........v....G......
      .---..//////.........
      .---..//////.......!.
      .---..//////.........
      .........v.........&.
      ...b.........I.......
      ........f.......2..$.
      #..ww......z........#
      ###...T......T....###

  giantess_forge:
    description: Her own lamplighters carry what would melt her shield, and the oil lies where she must cross.
    great_beast: G
    entry: [west]
    legend:
      I: pillar
      G: giantess
      b: ice_block
      v: icicle
      f: brazier
      u: oil_barrel
      t: ballista
      p: lamplighter
      "&": any tool
      "!": vigor_draught
      1: [rime_wight, ice_mason]
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
      "|": {terrain: ice_wall}
      o: {terrain: oil}
    map: |
      ###...T......T....###
      #....ww.......p.....#
      ...b....|............
      ........|..ooo.......
      ..t........ooo.G.....
      .....//...uooo.....!.
      .....//....ooo.......
      ...b....|..........&.
      ........|...v........
      ...f..........I..1.$.
      #....ww....v....p...#
      ###...T......T....###

  drake_icefall:
    description: Its breath opens the ice and thaws what is in it. Break a wing over the lake, and it goes through.
    great_beast: D
    entry: [west]
    legend:
      I: pillar
      D: drake
      b: ice_block
      z: frozen_cat
      t: ballista
      "&": any tool
      "!": vigor_draught
      1: [rime_wisp, ice_mason]
      2: [rime_wight, rime_wisp]
      V: {pick: icicle, terrain: thin_ice}
      "-": {terrain: thin_ice}
      w: {terrain: snowdrift}
      "|": {terrain: ice_wall}
    map: |
      ###...T...|||..T...###
      #.......z.......1....#
      ...b..--------........
      ......--------...I....
      ..t...---V----........
      .w....--------.D....!.
      .w....-----V--........
      ...b..--------......&.
      ......--------..z.....
      ...I................$.
      #.......z.......2....#
      ###...T...|||..T...###

  winter_throne:
    description: No brazier reaches him but by the oil, or from under his eye. Each side that thaws is a way up, and an arm set free.
    great_beast: F
    entry: [west]
    legend:
      F: frozen_king
      b: ice_block
      v: icicle
      f: brazier
      z: frozen_cat
      l: rime_wight
      p: lamplighter
      "!": healing_draught
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
      "|": {terrain: ice_wall}
      o: {terrain: oil}
    map: |
      ###...T.....T....T####
      #........l......f...##
      ...!...............f.#
      .......|....v.........
      ...b......./////F.....
      .........../////......
      .ww......../////.....>
      .ww......../////......
      ...b......./////......
      .......|....v..o......
      .........foooooo......
      ...$......|........f.#
      #......z.p..........##
      ###...T.....T....T####

  winter_court:
    description: His court stands about him, with the lamplighters who were to have kept him warm. Their oil has not been touched.
    great_beast: F
    entry: [west]
    legend:
      I: pillar
      F: frozen_king
      b: ice_block
      v: icicle
      f: brazier
      u: oil_barrel
      t: ballista
      l: rime_wight
      j: ice_mason
      p: lamplighter
      "!": healing_draught
      "/": {terrain: black_ice}
      w: {terrain: snowdrift}
    map: |
      ###...T.....T....T####
      #..!......p.......f.##
      .....ww.......u......#
      .....ww..I............
      ...b.......v....F.....
      .......//////.........
      ...t...//////........>
      .......//////.f.......
      ...b.......v..........
      .........I............
      .....ww.......u.......
      ...$.ww...j.......f..#
      #..........p...l....##
      ###...T.....T....T####
