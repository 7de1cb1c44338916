# yaml-language-server: $schema=../schemas/content.json
creatures:
  ogre:
    description: Take its club away, and it finds other things to throw.
    glyph: O
    color: "#e0b080"
    size: 2x2
    health: 25
    hide: 3
    crush: 2
    carcass: 4
    traits: [climbable, grudges, learns, hungry]
    retreats: 1
    parts:
      head: {cells: [[0, 0]], traits: [high, head, handhold], health: 13, tender: 2, broken: {stun: 2}}
      club: {cells: [[1, 0], [1, 1]], health: 6, trophy: ogre_club}
    attacks:
      - {kind: sweep, part: club, verb: swings its club, opening: 2, cooldown: 6, then: smash, effect: {damage: 3, knockback: 1}}
      - {id: smash, cued: true, kind: shot, part: club, verb: brings its club down, range: 3, opening: 2, effect: {damage: 3, quake: true}}
      - {id: bellow, kind: stomp, verb: bellows, look: roar, range: 2, opening: 1, cooldown: 7, effect: {damage: 1, knockback: 2, quake: true}}
      - {id: toss, kind: throw, without: club, verb: throws a goblin, range: 8, opening: 0, cooldown: 6, effect: {damage: 2, summon: goblin}}
      - {kind: stomp, without: club, verb: stamps, opening: 1, then: barge, effect: {damage: 2, knockback: 1}}
      - {id: barge, cued: true, kind: charge, verb: barges, range: 4, opening: 3, effect: {damage: 3, knockback: 1}}
      - {kind: throw, verb: throws a rock, range: 8, opening: 0, cooldown: 3, effect: {damage: 2}}

  ettin:
    description: One head swings wide while the other looks for your feet. Each is the other's better judgement.
    glyph: E
    color: "#d69a6a"
    size: 2x2
    health: 53
    hide: 3
    crush: 3
    carcass: 4
    traits: [smashes, climbable, grudges, learns, hungry]
    parts:
      west_head: {cells: [[0, 0]], traits: [high, head], health: 8, tender: 2, broken: {stun: 2}, trophy: ettin_skull}
      east_head: {cells: [[1, 0]], traits: [high, head], health: 8, tender: 1, leaves: [blind]}
      legs: {cells: [[0, 1], [1, 1]], traits: [thick, handhold], health: 12, armor: 1, leaves: [lame], broken: {begin: fall}}
    spell: {every: 7, most: 2, part: east_head, effect: {summon: archer}}
    rage: {after: 10, every: 5, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: sweep, part: west_head, verb: swings both clubs, range: 2, windup: 2, opening: 1, cooldown: 3, then: rock, effect: {damage: 5, knockback: 2}}
      - {kind: stomp, opening: 2, cooldown: 4, then: club, effect: {damage: 5, quake: true}}
      - {id: club, cued: true, kind: shot, verb: jabs, range: 3, opening: 1, effect: {damage: 5}}
      - {kind: charge, without: west_head, verb: blunders, range: 6, opening: 2, cooldown: 3, effect: {damage: 7, breaks: true}}
      - {id: rock, kind: throw, verb: throws a rock, range: 8, opening: 1, cooldown: 6, effect: {damage: 4}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 4, quake: true}, {on: self, topple: 3}]}

  troll:
    description: It watches its step, uses the door, and knows when to go and lie down.
    glyph: T
    color: "#7fb069"
    size: 2x2
    health: 38
    hide: 3
    crush: 2
    carcass: 4
    traits: [opens_doors, wary, climbable, grudges, learns, hungry]
    retreats: 3
    parts:
      mossy_head: {cells: [[0, 0], [1, 0]], traits: [high, head], health: 12, tender: 1, leaves: [blind]}
      arms: {cells: [[0, 1], [1, 1]], traits: [thick, handhold], health: 8, armor: 1, trophy: troll_arm}
    spell: {every: 7, most: 2, part: mossy_head, effect: {summon: wolf}}
    rage: {after: 10, every: 5, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: sweep, part: arms, verb: claws, opening: 1, cooldown: 3, then: grab, effect: {damage: 5}}
      - {kind: breath, verb: belches, range: 4, opening: 1, cooldown: 7, effect: {damage: 3, raise: venom, turns: 5}}
      - {id: grab, kind: shot, part: arms, verb: grabs, range: 4, opening: 1, effect: {damage: 4, pull: true}}
      - {kind: throw, without: arms, verb: leaps to bite, range: 3, radius: 1, opening: 2, cooldown: 2, effect: {damage: 7, blink: true}}
      - {id: retch, kind: breath, without: arms, verb: retches, range: 8, opening: 0, cooldown: 5, effect: {damage: 3, raise: venom, turns: 6}}

  great_slime:
    description: Killing it is half the work.
    glyph: J
    color: "#8fe06a"
    blood: "#38583c"
    size: 2x2
    health: 12
    speed: slow
    parts:
      eyes: {cells: [[0, 0], [1, 0]], health: 4, leaves: [blind]}
      gullet: {cells: [[0, 1], [1, 1]], health: 4, broken: {radius: 1, raise: venom, turns: 5}}
    attacks:
      - {kind: stomp, verb: flops, opening: 2, effect: {damage: 4, hold: 1}}
      - {kind: throw, part: gullet, verb: spits, look: glob, range: 8, opening: 0, cooldown: 3, effect: {damage: 3}}
    bursts: {into: slime, count: 2}
    retreats: 1

  rat_king:
    description: Where it cannot go, its subjects can.
    glyph: R
    color: "#c9a98a"
    size: 2x2
    health: 14
    speed: slow
    carcass: 2
    traits: [hungry]
    parts:
      crown: {cells: [[0, 0], [1, 0]], health: 4}
      knot: {cells: [[0, 1], [1, 1]], health: 6, tender: 1, broken: [{summon: rat}, {summon: rat}]}
    attacks:
      - {kind: stomp, verb: swarms, look: whirl, opening: 1, effect: {damage: 4}}
    spell: {every: 4, most: 3, part: crown, effect: {summon: rat}}
    retreats: 1

  shield_wall:
    description: Three abreast, and they never turn. The one at the west end has a cracked shield.
    glyph: H
    color: "#9fb4d6"
    size: 3x1
    health: 12
    speed: slow
    crush: 1
    traits: [opens_doors]
    parts:
      cracked_shield: {cells: [[0, 0]], health: 4, broken: {stun: 2}}
      captain: {cells: [[1, 0]], health: 4, armor: 3, leaves: [held]}
      spearman: {cells: [[2, 0]], health: 4, armor: 3}
    attacks:
      - {kind: sweep, verb: shoves, look: thrust, opening: 2, effect: {damage: 4, knockback: 2}}
      - {kind: shot, part: spearman, verb: hurls a spear, range: 8, opening: 0, cooldown: 3, effect: {damage: 4}}

  crab:
    name: giant crab
    description: All shell, until the shell cracks.
    glyph: C
    color: "#f07a5a"
    blood: "#485068"
    size: 3x2
    health: 32
    hide: 4
    crush: 3
    carcass: 6
    traits: [climbable, grudges, hungry]
    parts:
      claws: {cells: [[0, 0], [2, 0]], traits: [handhold], health: 10, armor: 1, trophy: crab_claw}
      shell: {cells: [[0, 1], [1, 1], [2, 1]], traits: [head], health: 6, armor: 3, broken: {topple: 2}}
      soft_back: {cells: [[1, 0]], under: shell, tender: 4}
    attacks:
      - {kind: sweep, part: claws, verb: snaps, opening: 3, effect: {damage: 7}}
      - {kind: charge, without: claws, verb: scuttles, range: 5, opening: 2, effect: {damage: 5, knockback: 2}}
      - {kind: breath, verb: sprays brine, range: 8, opening: 1, cooldown: 5, effect: {damage: 3, knockback: 2}}

  drake:
    description: No gap stops it, while it has its wings.
    glyph: D
    color: "#ff5a4a"
    size: 3x2
    health: 92
    hide: 7
    moves: fly
    sight: 10
    crush: 3
    carcass: 6
    traits: [climbable, grudges, learns, hungry]
    parts:
      wings: {cells: [[0, 0], [2, 0]], traits: [high, handhold], health: 16, leaves: [grounded], broken: {damage: 4, topple: 3}}
      head: {cells: [[1, 0]], traits: [high, head], health: 18, tender: 3, broken: {radius: 2, raise: fire, turns: 5}, trophy: drake_breath}
      tail: {cells: [[2, 1]], traits: [thick], health: 12, armor: 3}
    spell: {every: 6, most: 2, part: head, effect: {summon: harpy}}
    rage: {after: 6, every: 3, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: breath, part: head, verb: breathes fire, range: 8, opening: 2, cooldown: 4, then: swoop, effect: {damage: 8, raise: fire, turns: 7}}
      - {kind: sweep, part: tail, verb: lashes its tail, range: 2, opening: 1, cooldown: 2, then: bite, effect: {damage: 7, knockback: 2}}
      - {id: swoop, kind: charge, part: wings, verb: swoops, range: 7, opening: 3, cooldown: 5, effect: {damage: 7, knockback: 2}}
      - {kind: throw, without: head, verb: coughs embers, range: 8, radius: 1, opening: 1, cooldown: 3, effect: {damage: 5, raise: fire, turns: 4}}
      - {id: bite, kind: shot, verb: bites, range: 3, opening: 3, effect: {damage: 8}}
      - {kind: swat, verb: snaps at you, cooldown: 7, effect: {damage: 5}}
      - {kind: shake, cooldown: 7, effect: {damage: 5, knockback: 1}}
      - {kind: roll, windup: 2, effect: {damage: 6, knockback: 1}}

  behemoth:
    description: It runs straight, through whatever is there. Choose what is there.
    glyph: B
    color: "#a58ae6"
    size: 3x3
    health: 87
    hide: 6
    sight: 10
    crush: 4
    carcass: 8
    traits: [smashes, sleeps, climbable, grudges, learns, hungry]
    retreats: 2
    parts:
      hump: {cells: [[1, 0]], traits: [high], tender: 3}
      horns: {cells: [[1, 1]], traits: [high, head, handhold], health: 10, broken: {stun: 2}, trophy: behemoth_horn}
      west_leg: {cells: [[0, 2]], traits: [thick], health: 8, armor: 2, broken: {begin: fall}}
      east_leg: {cells: [[2, 2]], traits: [thick], health: 8, armor: 2, leaves: [lame], broken: {begin: fall}}
    spell: {every: 6, most: 3, part: horns, effect: {summon: ram_beetle}}
    rage: {after: 6, every: 3, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: charge, part: horns, range: 9, opening: 3, cooldown: 3, then: stomp, effect: {damage: 8, knockback: 2, breaks: true}}
      - {kind: throw, without: horns, verb: pounces, range: 6, radius: 1, opening: 3, cooldown: 3, effect: {damage: 7, blink: true, quake: true}}
      - {id: stomp, kind: stomp, opening: 2, then: maul, effect: {damage: 5, knockback: 1, quake: true}}
      - {id: maul, cued: true, kind: breath, part: west_leg, verb: mauls, look: slash, range: 3, opening: 2, effect: {damage: 7}}
      - {kind: swat, verb: claws at its back, cooldown: 7, effect: {damage: 4}}
      - {kind: scrape, cooldown: 7, effect: {damage: 5, knockback: 1}}
      - {kind: shake, cooldown: 7, effect: {damage: 4, knockback: 1}}
      - {kind: roll, windup: 2, effect: {damage: 6, knockback: 1}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 5, quake: true}, {on: self, topple: 3}]}

  cyclops:
    description: Far off you are a target. Close up you are underfoot. Blind, it throws at what it hears.
    glyph: Y
    color: "#e6c08a"
    size: 3x3
    health: 44
    hide: 4
    speed: slow
    sight: 10
    crush: 4
    carcass: 8
    traits: [wary, climbable, grudges, hungry]
    parts:
      eye: {cells: [[1, 0]], traits: [high, head], health: 8, tender: 3, leaves: [blind], broken: {stun: 2}}
      throwing_arm: {cells: [[0, 0], [0, 1]], traits: [handhold], health: 10, armor: 1, trophy: cyclops_boulder}
      legs: {cells: [[1, 2]], health: 10, broken: {begin: fall}}
    attacks:
      - {kind: stomp, range: 2, opening: 3, cooldown: 2, effect: {damage: 8, knockback: 2, quake: true}}
      - {kind: throw, part: throwing_arm, verb: hurls a boulder, range: 10, radius: 1, opening: 1, effect: {damage: 8, breaks: true}}
      - {kind: shot, without: throwing_arm, verb: kicks rubble, look: spray, range: 10, opening: 1, cooldown: 2, effect: {damage: 5}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 3, effect: [{damage: 6, quake: true}, {on: self, topple: 3}]}

  sentinel:
    description: Its arms leave four nooks, and its eye looks past them.
    glyph: N
    color: "#d6b45f"
    blood: "#787068"
    shape: [".#.", "###", ".#."]
    health: 28
    hide: 3
    speed: slow
    crush: 3
    traits: [sleeps, climbable, grudges]
    parts:
      eye: {cells: [[1, 0]], traits: [high, head], health: 8, tender: 2, leaves: [blind]}
      arms: {cells: [[0, 1], [2, 1]], traits: [handhold], health: 10, armor: 2}
      wheel: {cells: [[1, 2]], health: 8, leaves: [held], broken: {topple: 2}}
    attacks:
      - {kind: stomp, part: arms, verb: spins, look: whirl, opening: 2, cooldown: 4, effect: {damage: 7, knockback: 2}}
      - {kind: shot, verb: fires a beam, look: beam, range: 10, opening: 1, effect: {damage: 8}}

  serpent:
    description: Only the head bites. It goes wherever you can.
    glyph: A
    color: "#5fd67f"
    health: 22
    limbs: {kind: chain, length: 7}
    attacks:
      - {kind: shot, verb: strikes, range: 3, opening: 1, effect: {damage: 7}}
    retreats: 1

  centipede:
    description: Cut it in the middle and you have two.
    glyph: c
    color: "#e08a4a"
    blood: "#605830"
    health: 18
    damage: 1
    limbs: {kind: chain, length: 7, splits: true}
    attacks:
      - {kind: sweep, verb: rears and bites, opening: 2, cooldown: 4, effect: {damage: 5}}
    retreats: 1

  worm:
    name: rock worm
    description: Walls are only slower floor to it. Behind the maw it is all stone.
    glyph: W
    color: "#d68ab4"
    blood: "#604830"
    health: 79
    traits: [smashes, grudges, learns, hungry]
    limbs: {kind: chain, length: 9}
    parts:
      maw: {cells: [[0, 0]], health: 22, broken: {stun: 3}, trophy: worm_tooth}
      coils: {traits: [thick, limbs], armor: 3}
    hide: 2
    rage: {after: 6, every: 3, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: sweep, part: maw, verb: gnashes, range: 2, windup: 2, opening: 2, then: lunge, effect: {damage: 7, breaks: true, quake: true}}
      - {id: lunge, cued: true, kind: shot, verb: lunges, range: 4, opening: 3, effect: {damage: 7}}
      - {kind: stomp, without: maw, verb: thrashes, look: whirl, range: 2, opening: 1, cooldown: 2, then: gravel, effect: {damage: 5, knockback: 2, quake: true}}
      - {id: gravel, kind: breath, without: maw, verb: spews gravel, range: 6, opening: 3, cooldown: 3, effect: {damage: 5}}
    retreats: 1

  ivy:
    name: strangler ivy
    description: Cut near the root, and all beyond the cut withers.
    glyph: V
    color: "#4fb85a"
    blood: "#38482c"
    health: 8
    limbs: {kind: vines, length: 16, damage: 1, every: 3}
    attacks:
      - {kind: throw, verb: spits a thorn, look: arrow, range: 8, opening: 0, cooldown: 4, effect: {damage: 3}}

  kraken:
    description: It never leaves the water. It does not need to.
    glyph: K
    color: "#c45fd6"
    blood: "#282040"
    size: 2x2
    health: 90
    hide: 6
    sight: 10
    moves: swim
    traits: [climbable, grudges, learns]
    limbs: {kind: tentacles, count: 4, length: 5, damage: 1}
    parts:
      mantle: {cells: [[0, 0], [1, 0]], traits: [high, handhold], tender: 3}
      eyes: {cells: [[0, 1], [1, 1]], traits: [thick, head], health: 12, armor: 2, leaves: [blind], broken: {stun: 3}}
      arms: {traits: [thick, limbs], health: 18, broken: {stun: 2}, trophy: kraken_ink}
    spell: {every: 6, most: 3, part: eyes, effect: {summon: eel}}
    rage: {after: 8, every: 4, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: throw, verb: spouts, look: glob, range: 9, radius: 1, opening: 1, cooldown: 4, then: drag, effect: {damage: 7}}
      - {id: drag, cued: true, kind: shot, part: arms, verb: drags, range: 7, opening: 3, effect: {damage: 4, pull: true}}
      - {kind: breath, without: arms, verb: sprays ink, range: 9, opening: 2, cooldown: 2, effect: {damage: 5, raise: oil, turns: 20}}
      - {kind: stomp, verb: churns the water, look: whirl, range: 2, opening: 3, cooldown: 4, effect: {damage: 5, knockback: 2}}

  hydra:
    description: Each head has its own idea, and they all share one heart.
    glyph: Q
    color: "#4fc7a5"
    size: 2x2
    health: 85
    hide: 7
    sight: 10
    speed: slow
    carcass: 6
    traits: [climbable, grudges, learns, hungry]
    limbs: {kind: tentacles, count: 3, length: 3, damage: 1}
    parts:
      crest: {cells: [[0, 0], [1, 0]], traits: [high, head, handhold], health: 16, tender: 2, broken: {stun: 2}}
      heart: {cells: [[0, 1], [1, 1]], traits: [thick], under: heads, tender: 3}
      heads: {traits: [thick, limbs], health: 20, broken: {radius: 2, raise: venom, turns: 6}, trophy: hydra_fang}
    spell: {every: 6, most: 3, part: crest, effect: {summon: hexer}}
    rage: {after: 8, every: 4, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: breath, part: crest, verb: breathes venom, range: 8, opening: 2, cooldown: 5, then: bites, effect: {damage: 7, raise: venom, turns: 10}}
      - {id: bites, kind: sweep, part: heads, verb: bites with every head, range: 3, opening: 3, cooldown: 4, effect: {damage: 7}}
      - {kind: stomp, without: heads, verb: flails, look: whirl, range: 2, opening: 1, cooldown: 2, then: spit, effect: {damage: 7, knockback: 2}}
      - {id: spit, kind: throw, verb: spits, look: glob, range: 8, radius: 1, opening: 2, cooldown: 6, effect: {damage: 5}}

  colossus:
    name: Colossus
    description: It has stood over the amulet for a thousand years, and sees no reason to move.
    glyph: Z
    color: "#c9c2b0"
    blood: "#787068"
    size: 5x5
    health: 140
    hide: 12
    steady: 6
    sight: 12
    speed: slow
    crush: 8
    traits: [guards, sleeps, smashes, climbable, grudges, learns, keeps_size]
    parts:
      crown: {cells: [[2, 0]], traits: [high, head], health: 14, tender: 2, broken: {damage: 8}}
      breastplate: {cells: [[1, 1], [2, 1], [3, 1]], traits: [high], health: 14, broken: {stun: 2}}
      heart: {cells: [[2, 2]], traits: [high], under: breastplate, tender: 8}
      west_arm: {cells: [[0, 1], [0, 2], [0, 3]], traits: [thick, handhold], health: 18, armor: 3}
      east_arm: {cells: [[4, 1], [4, 2], [4, 3]], traits: [thick, handhold], health: 18, armor: 3, trophy: colossus_fist}
      ankle_rune: {cells: [[2, 4]], traits: [thick], health: 12, armor: 1, broken: {begin: fall}}
    rage: {after: 8, every: 3, least: 4, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: stomp, range: 2, opening: 3, cooldown: 2, then: fist, effect: {damage: 9, knockback: 3, quake: true}}
      - {id: fist, cued: true, kind: breath, part: east_arm, verb: brings its fist down, look: slam, range: 5, opening: 4, effect: {damage: 9}}
      - {kind: throw, part: west_arm, verb: hurls masonry, range: 11, radius: 1, opening: 0, cooldown: 2, effect: {damage: 8, breaks: true}}
      - {kind: shot, without: west_arm, verb: glares, look: beam, range: 12, opening: 1, cooldown: 1, effect: {damage: 8}}
      - {kind: swat, verb: slaps at you, cooldown: 6, effect: {damage: 6}}
      - {kind: shake, windup: 2, cooldown: 8, effect: {damage: 5, knockback: 1}}
      - {kind: roll, verb: throws itself down, range: 2, windup: 2, effect: {damage: 8, knockback: 1, quake: true}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 3, effect: [{damage: 7, quake: true}, {on: self, topple: 4}]}
    spell: {every: 9, most: 2, part: crown, effect: {summon: imp}}
    phase: {becomes: colossus_woken, at_health: 80}

  colossus_woken:
    name: woken Colossus
    description: Now it will leave its place to get at you. The amulet lies bare until it returns.
    glyph: Z
    color: "#ff9a4a"
    blood: "#787068"
    size: 5x5
    health: 140
    hide: 12
    steady: 6
    sight: 12
    crush: 8
    traits: [guards, smashes, climbable, grudges, learns, keeps_size]
    parts:
      crown: {cells: [[2, 0]], traits: [high, head], health: 14, tender: 2, broken: {damage: 8}}
      breastplate: {cells: [[1, 1], [2, 1], [3, 1]], traits: [high], health: 14, broken: {stun: 2}}
      heart: {cells: [[2, 2]], traits: [high], under: breastplate, tender: 8}
      west_arm: {cells: [[0, 1], [0, 2], [0, 3]], traits: [thick, handhold], health: 18, armor: 3}
      east_arm: {cells: [[4, 1], [4, 2], [4, 3]], traits: [thick, handhold], health: 18, armor: 3, trophy: colossus_fist}
      ankle_rune: {cells: [[2, 4]], traits: [thick], health: 12, armor: 1, broken: {begin: fall}}
    spell: {every: 8, most: 2, part: crown, effect: {summon: imp}}
    rage: {after: 8, every: 3, least: 4, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: breath, verb: breathes fire, range: 12, opening: 2, cooldown: 8, then: masonry, effect: {damage: 9, raise: fire, turns: 10}}
      - {kind: stomp, range: 2, opening: 3, cooldown: 3, then: fist, effect: {damage: 9, knockback: 3, breaks: true, quake: true}}
      - {id: fist, cued: true, kind: breath, part: east_arm, verb: brings its fist down, look: slam, range: 5, opening: 4, effect: {damage: 9}}
      - {kind: charge, range: 6, opening: 1, cooldown: 12, effect: {damage: 10, knockback: 3, breaks: true, raise: fire, turns: 8}}
      - {id: masonry, kind: throw, part: west_arm, verb: hurls masonry, range: 11, radius: 1, opening: 2, cooldown: 6, effect: {damage: 8, breaks: true}}
      - {kind: swat, verb: slaps at you, cooldown: 6, effect: {damage: 6}}
      - {kind: shake, windup: 2, cooldown: 8, effect: {damage: 5, knockback: 1}}
      - {kind: roll, verb: throws itself down, range: 2, windup: 2, effect: {damage: 8, knockback: 1, quake: true}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 3, effect: [{damage: 7, quake: true}, {on: self, topple: 4}]}
