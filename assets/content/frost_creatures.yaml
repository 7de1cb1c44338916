# yaml-language-server: $schema=../schemas/content.json
# What lives under the glacier. docs/definitions.md and docs/giants.md list the keys.
gives_way: true

statuses:
  stricken:
    description: It has killed a cub, and cannot think of anything else.
    makes: [open]
  sheltered:
    description: A bear stands over it.
    armor: 2

items:
  walrus_tusk:
    name: walrus's tusk
    summary: Knocks a foe back 3 for 4 damage, and ices the ground round it.
    glyph: "/"
    color: "#f4ecd0"
    uses: 2
    use: {aim: creature, range: 1, effect: [{radius: 2, raise: black_ice, turns: 20}, {damage: 4, knockback: 3}]}
  narwhal_horn:
    name: narwhal's horn
    summary: Runs through all in a line for 7, and breaks thin ice and walls.
    glyph: "/"
    color: "#c8dcf8"
    use: {aim: line, range: 5, effect: {damage: 7, breaks: true}}
  winter_braid:
    name: giantess's braid
    summary: Lashes all in a line for 2, and freezes them for 4 turns.
    glyph: "-"
    color: "#f4f0dc"
    use: {aim: line, range: 4, effect: {damage: 2, stun: 4}}

creatures:
  snowling:
    description: A snowball hardly hurts. Look behind you, at where you will stop.
    glyph: s
    color: "#e8f0ff"
    blood: "#90a0b8"
    health: 3
    attacks:
      - {kind: shot, verb: throws a snowball, look: glob, range: 5, opening: 1, cooldown: 2, effect: {damage: 1, knockback: 3}}
      - {kind: shot, verb: nips, opening: 1, effect: {damage: 3}}
    triggers:
      - {when: died, do: {raise: snowdrift, turns: 30}}

  auk:
    name: great auk
    description: Hit it, and it goes off like a curling stone. Line it up first.
    glyph: k
    color: "#ffc060"
    health: 7
    attacks:
      - {kind: charge, verb: toboggans, range: 6, opening: 2, cooldown: 2, effect: {damage: 4}}
      - {kind: shot, verb: pecks, opening: 1, effect: {damage: 3}}
    triggers:
      - {when: struck, verb: skids away, do: [{roll: 4}, {on: ahead, length: 1, damage: 4, stun: 2}]}

  bear_cub:
    description: Whoever kills it is stricken. Shove it off, or let that be its mother.
    glyph: c
    color: "#fff0d0"
    health: 4
    attacks:
      - {kind: shot, verb: hugs your leg, opening: 2, cooldown: 3, effect: {damage: 1, hold: 2}}
    triggers:
      - {when: died, verb: wails, do: {on: other, status: stricken, turns: 6}}

  sabrecat:
    description: It goes for whatever is nearest. See that something else is.
    glyph: t
    color: "#e8b060"
    health: 10
    side: wild
    attacks:
      - {kind: throw, verb: springs, range: 3, opening: 1, cooldown: 3, then: rake, effect: {damage: 5, blink: true}}
      - {id: rake, kind: sweep, verb: rakes, opening: 2, effect: {damage: 5}}

  rime_wisp:
    description: It freezes all round it as it goes out. Choose its company, and mind the marks at your own feet.
    glyph: f
    color: "#8ff0ff"
    blood: "#90a0b8"
    health: 2
    moves: fly
    attacks:
      - {kind: breath, verb: breathes frost, range: 2, opening: 2, cooldown: 1, effect: {damage: 4, raise: black_ice, turns: 20}}
    triggers:
      - {when: died, verb: bursts, do: {radius: 2, stun: 3}}

  ice_fisher:
    description: It reels you in over whatever lies between, and cuts the ice from under those who keep away.
    glyph: n
    color: "#70c8a8"
    health: 5
    traits: [opens_doors]
    attacks:
      - {kind: shot, verb: casts its hook, range: 6, opening: 1, cooldown: 5, then: gaff, effect: {damage: 1, pull: true}}
      - {id: gaff, kind: sweep, verb: swings its gaff, opening: 2, effect: {damage: 4}}
      - {kind: throw, verb: throws its auger, range: 6, opening: 0, cooldown: 5, effect: {damage: 3, breaks: true}}

  rime_wight:
    description: Felled, it only freezes. Spend a turn on shoving the block away, or what is inside gets out.
    glyph: l
    color: "#90b0f0"
    blood: "#485068"
    health: 7
    attacks:
      - {kind: shot, verb: thrusts, range: 2, opening: 1, effect: {damage: 6}}
    triggers:
      - {when: died, verb: freezes over, do: {place: wight_ice}}

  rime_shade:
    description: What a wight becomes, if it is left to thaw. It changes places with whatever it hits, friend or foe.
    glyph: h
    color: "#b8d0ff"
    blood: "#90a0b8"
    health: 5
    moves: fly
    attacks:
      - {kind: shot, verb: passes through you, look: spell, range: 4, opening: 1, cooldown: 1, effect: {damage: 5, swap: true}}

  ice_mason:
    description: It builds wherever you are not standing. Its walls stop a charge as well as they stop you.
    glyph: m
    color: "#6f9fe8"
    health: 8
    traits: [opens_doors]
    attacks:
      - {kind: throw, verb: calls up walls, look: spell, range: 6, radius: 1, opening: 0, cooldown: 8, effect: {damage: 3, raise: ice_wall, turns: 4}}
      - {kind: sweep, verb: swings its mallet, opening: 2, effect: {damage: 5, breaks: true}}

  lamplighter:
    description: It has the only fire for miles, and throws it at you. Stand by what you want thawed.
    glyph: p
    color: "#ff8848"
    health: 6
    traits: [opens_doors]
    attacks:
      - {kind: throw, verb: slings burning oil, look: glob, range: 6, opening: 1, cooldown: 2, effect: {damage: 4, raise: fire, turns: 5}}
    triggers:
      - {when: died, verb: drops its lamp, do: {raise: fire, turns: 5}}

  yeti:
    description: It throws whoever is at hand, and they get up where they land. Sidestep, and be ready for company.
    glyph: Y
    color: "#d8e4f8"
    size: 2x2
    health: 30
    hide: 3
    crush: 2
    carcass: 4
    traits: [wary, climbable, grudges, learns, hungry]
    parts:
      head: {cells: [[0, 0]], traits: [high, head, handhold], health: 10, tender: 2, leaves: [blind]}
      long_arm: {cells: [[1, 0], [1, 1]], health: 8, armor: 1}
    spell: {every: 5, most: 2, part: head, effect: {summon: snowling}}
    attacks:
      - {kind: sweep, verb: cuffs, opening: 2, cooldown: 2, then: fling, effect: {damage: 5, knockback: 2}}
      - {id: fling, kind: throw, part: long_arm, verb: flings a friend, range: 8, opening: 1, cooldown: 3, effect: {damage: 4, hurl: 1}}
      - {kind: throw, without: long_arm, verb: flings itself, range: 6, radius: 1, opening: 3, cooldown: 3, effect: {damage: 6, blink: true, quake: true}}

  white_bear:
    description: She stands over her cubs, and never looks where her own paw comes down.
    glyph: B
    color: "#f8ecd0"
    size: 3x2
    faces: east
    health: 36
    hide: 4
    crush: 2
    carcass: 6
    traits: [wary, climbable, grudges, hungry]
    parts:
      head: {cells: [[2, 0]], traits: [high, head], health: 10, tender: 2, leaves: [blind]}
      scruff: {cells: [[1, 0]], traits: [high, handhold], tender: 3}
      forepaws: {cells: [[2, 1]], traits: [thick], health: 8, leaves: [lame], broken: {topple: 2}}
    spell: {on: ally, every: 5, part: head, effect: {status: sheltered, turns: 6}}
    attacks:
      - {kind: sweep, arc: front, part: forepaws, verb: swipes, opening: 1, cooldown: 2, then: pound, effect: {damage: 7}}
      - {id: pound, kind: throw, part: forepaws, verb: rears and pounds, look: slam, range: 3, radius: 1, opening: 2, cooldown: 3, effect: {damage: 7, breaks: true, quake: true}}
      - {kind: charge, without: forepaws, verb: ploughs ahead, range: 6, opening: 2, cooldown: 2, effect: {damage: 7, knockback: 2}}
      - {kind: breath, arc: front, verb: roars, look: roar, range: 7, opening: 1, cooldown: 6, effect: {damage: 3, knockback: 2}}

  serac:
    name: walking serac
    description: Whatever it throws, and whatever comes off it, can be sent back.
    tags: icy
    glyph: S
    color: "#78d0f8"
    blood: "#90a0b8"
    size: 3x3
    health: 40
    hide: 6
    speed: slow
    sight: 9
    crush: 3
    carcass: 6
    traits: [wary, climbable, grudges]
    parts:
      core: {cells: [[1, 1]], traits: [high, head, handhold], tender: 4}
      west_arm: {cells: [[0, 0], [0, 1], [0, 2]], traits: [icy], health: 4, armor: 3, broken: {stun: 2, place: ice_block}}
      east_arm: {cells: [[2, 0], [2, 1], [2, 2]], traits: [icy], health: 4, armor: 3, broken: {stun: 2, place: ice_block}}
    attacks:
      - {kind: stomp, part: west_arm, verb: hammers the ground, opening: 1, cooldown: 2, effect: {damage: 7, knockback: 2, quake: true}}
      - {kind: throw, part: east_arm, verb: calves a block, range: 9, opening: 0, cooldown: 2, effect: {damage: 6, place: ice_block}}
      - {kind: breath, without: east_arm, verb: sprays splinters, look: spray, range: 7, opening: 1, cooldown: 2, effect: {damage: 6}}
      - {kind: charge, without: west_arm, verb: avalanches, range: 5, opening: 2, cooldown: 2, effect: {damage: 7, raise: snowdrift, turns: 20}}

  walrus:
    name: bull walrus
    description: Once he is sliding he can neither turn nor stop, and all that he crosses is ice. Choose where he ends up.
    glyph: W
    color: "#c88870"
    size: 5x4
    faces: west
    health: 95
    hide: 7
    sight: 9
    speed: slow
    crush: 4
    carcass: 8
    traits: [wary, climbable, grudges, learns]
    rivals: [white_bear]
    parts:
      head: {cells: [[0, 0], [1, 0], [0, 1], [1, 1]], traits: [high, head], health: 16, tender: 1, leaves: [blind]}
      tusks: {cells: [[0, 2], [0, 3]], traits: [thick], health: 10, armor: 1, broken: {stun: 2}, trophy: walrus_tusk}
      flipper: {cells: [[1, 3], [2, 3]], traits: [thick], health: 10, armor: 1, broken: {topple: 3}}
      old_harpoon: {cells: [[3, 1]], traits: [high, handhold], health: 14, tender: 5, broken: {stun: 2}}
      tail: {cells: [[4, 2], [4, 3]], traits: [thick], health: 8, armor: 1}
    spell: {every: 7, most: 2, part: head, effect: {summon: auk}}
    rage: {after: 8, every: 4, least: 2, drops: [falling_ice, falling_icicles]}
    attacks:
      - {kind: sweep, arc: front, part: tusks, verb: stabs down, look: slam, range: 2, opening: 2, cooldown: 4, then: heave, effect: {damage: 7, breaks: true}}
      - {kind: charge, part: flipper, verb: slides, range: 12, opening: 3, cooldown: 3, then: slap, effect: {damage: 8, knockback: 2, raise: black_ice, turns: 40}}
      - {id: slap, kind: breath, arc: back, part: tail, verb: slaps up slush, look: spray, range: 6, opening: 2, cooldown: 3, effect: {damage: 5, knockback: 2}}
      - {kind: throw, without: flipper, verb: belly-flops, range: 5, radius: 1, opening: 3, cooldown: 3, effect: {damage: 8, blink: true, quake: true}}
      - {kind: breath, arc: front, without: tusks, verb: bellows, look: roar, range: 7, opening: 1, cooldown: 3, then: heave, effect: {damage: 5, knockback: 3, quake: true}}
      - {id: heave, kind: stomp, verb: heaves about, range: 2, opening: 2, cooldown: 3, effect: {damage: 5, knockback: 2, quake: true}}
      - {kind: throw, verb: spits a clam, range: 9, opening: 0, cooldown: 4, effect: {damage: 4}}
      - {kind: swat, verb: jabs at his back, cooldown: 7, effect: {damage: 4}}
      - {kind: shake, cooldown: 7, effect: {damage: 4, knockback: 1}}
      - {kind: roll, range: 2, windup: 2, effect: {damage: 6, knockback: 1}}

  narwhal:
    name: old narwhal
    description: Stand well out on the ice, and it comes up where you were, within reach. There is less ice every time.
    glyph: N
    color: "#8098c8"
    size: 5x4
    faces: west
    health: 87
    hide: 7
    sight: 10
    moves: swim
    crush: 4
    traits: [climbable, grudges, learns]
    parts:
      horn: {cells: [[0, 0], [0, 1]], traits: [thick], health: 10, armor: 1, broken: {stun: 2}, trophy: narwhal_horn}
      brow: {cells: [[1, 1], [1, 2]], traits: [high, head], health: 14, tender: 1, leaves: [blind]}
      blowhole: {cells: [[2, 1]], traits: [high, handhold], health: 16, tender: 4, broken: {stun: 2}}
      flukes: {cells: [[4, 0], [4, 1], [4, 2]], traits: [thick], health: 12, armor: 1, broken: {topple: 3}}
    spell: {every: 8, most: 2, part: blowhole, effect: {summon: rime_wisp}}
    rage: {after: 8, every: 4, least: 2, drops: [falling_ice, falling_icicles]}
    attacks:
      - {kind: throw, part: flukes, verb: breaches, range: 7, radius: 2, opening: 4, cooldown: 5, effect: [{damage: 8, breaks: true}, {blink: true, quake: true}]}
      - {kind: shot, arc: front, part: horn, verb: lances, look: thrust, range: 5, opening: 2, cooldown: 2, then: wave, effect: {damage: 7, breaks: true}}
      - {kind: sweep, arc: back, part: flukes, verb: slaps its flukes, look: slam, range: 2, opening: 2, cooldown: 3, then: spout, effect: {damage: 7, breaks: true}}
      - {kind: breath, without: horn, verb: gulps, look: roar, range: 7, opening: 1, cooldown: 3, then: wave, effect: {damage: 4, pull: true}}
      - {id: wave, kind: stomp, verb: raises a wave, look: whirl, range: 2, opening: 2, cooldown: 3, effect: {damage: 5, knockback: 2}}
      - {id: spout, kind: throw, part: blowhole, verb: spouts sleet, look: glob, range: 10, radius: 1, opening: 1, cooldown: 4, effect: {damage: 5, raise: black_ice, turns: 20}}
      - {kind: breath, without: flukes, verb: sings, look: roar, range: 10, opening: 2, cooldown: 2, effect: {damage: 6, breaks: true, quake: true}}
      - {kind: swat, verb: blows, cooldown: 6, effect: {damage: 4}}
      - {kind: shake, cooldown: 7, effect: {damage: 4, knockback: 1}}
      - {kind: roll, verb: dives, windup: 2, effect: {damage: 6, knockback: 1}}

  giantess:
    name: frost giantess
    description: Nothing gets past her shield. Get behind it or melt it, and know that she then has both hands for the axe.
    tags: icy
    glyph: G
    color: "#88b8f0"
    blood: "#384878"
    size: 4x4
    faces: east
    health: 111
    hide: 8
    sight: 11
    crush: 4
    carcass: 8
    traits: [wary, climbable, grudges, learns]
    parts:
      shield: {cells: [[3, 0], [3, 1], [3, 2], [3, 3]], traits: [icy], health: 10, armor: 6, broken: {stun: 3}}
      head: {cells: [[1, 0], [2, 0]], traits: [high, head], health: 16, tender: 1, leaves: [blind]}
      heart: {cells: [[2, 1]], traits: [high], under: shield, tender: 6}
      braid: {cells: [[1, 1]], traits: [high, handhold], health: 8, trophy: winter_braid}
      heel: {cells: [[0, 3], [1, 3]], traits: [thick], health: 10, leaves: [lame], broken: {begin: fall}}
    spell: {every: 7, most: 2, part: head, effect: {summon: wolf}}
    rage: {after: 6, every: 3, least: 2, drops: [falling_ice, falling_icicles]}
    attacks:
      - {kind: charge, arc: front, part: shield, verb: drives her shield, range: 4, opening: 2, cooldown: 4, then: chop, effect: {damage: 6, knockback: 3}}
      - {kind: stomp, without: shield, verb: whirls her axe, look: whirl, range: 2, opening: 2, cooldown: 4, then: split, effect: {damage: 8, knockback: 2}}
      - {id: chop, kind: breath, verb: chops, look: slam, range: 4, opening: 2, cooldown: 3, then: stamp, effect: {damage: 8, breaks: true, quake: true}}
      - {id: split, kind: shot, without: shield, verb: splits the ice, look: slam, range: 10, opening: 3, cooldown: 3, effect: {damage: 8, breaks: true, quake: true}}
      - {id: stamp, kind: stomp, part: heel, verb: stamps, opening: 2, cooldown: 3, effect: {damage: 6, knockback: 2}}
      - {kind: breath, arc: front, part: head, verb: breathes winter, range: 9, opening: 1, cooldown: 5, effect: {damage: 5, raise: black_ice, turns: 30}}
      - {kind: swat, verb: slaps at you, cooldown: 6, effect: {damage: 5}}
      - {kind: shake, cooldown: 7, effect: {damage: 5, knockback: 1}}
      - {kind: roll, verb: throws herself down, windup: 2, effect: {damage: 7, knockback: 1}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 6, quake: true}, {on: self, topple: 4}]}

  frozen_king:
    name: Frozen King
    description: No one can climb him until he thaws, and every piece of him that thaws can move.
    tags: icy
    glyph: F
    color: "#a8e0ff"
    blood: "#384878"
    size: 6x6
    health: 132
    hide: 13
    steady: 8
    sight: 12
    speed: slow
    crush: 8
    traits: [guards, sleeps, climbable, grudges, learns, keeps_size]
    parts:
      crown: {name: crown ice, cells: [[1, 0], [2, 0], [3, 0], [4, 0]], traits: [icy, high, head], health: 12, armor: 6, broken: {stun: 5}}
      sword_ice: {cells: [[0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5]], traits: [icy], health: 12, armor: 6, broken: {stun: 5}}
      orb_ice: {cells: [[5, 0], [5, 1], [5, 2], [5, 3], [5, 4], [5, 5]], traits: [icy], health: 12, armor: 6, broken: {stun: 5}}
      foot_ice: {cells: [[1, 5], [2, 5], [3, 5], [4, 5]], traits: [icy], health: 12, armor: 6, broken: {stun: 5}}
      face: {cells: [[2, 1], [3, 1]], traits: [high, head], health: 20, leaves: [blind]}
      beard: {cells: [[2, 2], [3, 2]], traits: [high, handhold], health: 18, armor: 1, broken: {stun: 2}}
      heart: {cells: [[2, 3], [3, 3]], traits: [high], under: beard, tender: 7}
    spell: {every: 8, most: 2, part: crown, effect: {summon: rime_wisp}}
    rage: {after: 6, every: 3, least: 4, drops: [falling_lamp, falling_icicles]}
    attacks:
      - {kind: charge, without: beard, verb: rises and strides, range: 6, opening: 1, cooldown: 14, effect: {damage: 10, knockback: 3, raise: black_ice, turns: 30}}
      - {kind: sweep, without: sword_ice, verb: sweeps his sword, range: 3, opening: 3, cooldown: 4, then: glare, effect: {damage: 9, knockback: 2}}
      - {kind: stomp, without: foot_ice, verb: stamps, range: 2, opening: 3, cooldown: 4, then: glare, effect: {damage: 9, knockback: 3, quake: true}}
      - {kind: throw, without: orb_ice, verb: calls down hail, look: spell, range: 11, radius: 1, opening: 2, cooldown: 4, then: glare, effect: {damage: 8, place: ice_block}}
      - {kind: throw, without: crown, verb: passes sentence, look: spell, range: 10, radius: 1, opening: 0, cooldown: 9, effect: {damage: 7, raise: ice_wall, turns: 3}}
      - {kind: breath, verb: breathes a blizzard, range: 8, opening: 2, cooldown: 5, then: glare, effect: {damage: 7, knockback: 2, raise: black_ice, turns: 20}}
      - {id: glare, kind: shot, verb: glares, look: beam, range: 12, opening: 2, cooldown: 2, effect: {damage: 8}}
      - {kind: swat, verb: slaps at you, cooldown: 5, effect: {damage: 6}}
      - {kind: shake, verb: shivers, windup: 2, cooldown: 8, effect: {damage: 5, knockback: 1}}
      - {kind: roll, verb: frosts over, windup: 2, effect: {damage: 8, knockback: 1}}
