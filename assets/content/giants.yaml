creatures:
  ogre:
    description: Too wide for a narrow corridor, and too angry to stop throwing rocks down it.
    glyph: O
    color: "#e0b080"
    size: 2x2
    health: 14
    crush: 2
    carcass: 4
    attacks:
      - {kind: sweep, verb: swings its club, opening: 2, effect: {damage: 3, knockback: 1}}
      - {kind: throw, verb: throws a rock, range: 8, opening: 0, cooldown: 3, effect: {damage: 2}}
    retreats: 1

  ettin:
    description: One head swings wide while the other looks for your feet.
    glyph: E
    color: "#d69a6a"
    size: 2x2
    health: 24
    crush: 3
    carcass: 4
    traits: [smashes]
    attacks:
      - {kind: sweep, verb: swings both clubs, range: 2, windup: 2, opening: 1, cooldown: 3, effect: {damage: 3, knockback: 2}}
      - {kind: stomp, opening: 3, effect: {damage: 3}}
      - {kind: throw, verb: throws a rock, range: 8, opening: 0, cooldown: 5, effect: {damage: 2}}

  troll:
    description: It watches its step, uses the door, and knows when to go and lie down.
    glyph: T
    color: "#7fb069"
    size: 2x2
    health: 20
    crush: 2
    carcass: 4
    traits: [opens_doors, wary]
    retreats: 3
    attacks:
      - {kind: sweep, verb: claws, opening: 1, effect: {damage: 3}}
      - {kind: shot, verb: grabs, range: 4, opening: 2, effect: {damage: 2, pull: true}}

  great_slime:
    description: Killing it is half the work.
    glyph: J
    color: "#8fe06a"
    size: 2x2
    health: 12
    speed: slow
    attacks:
      - {kind: stomp, verb: flops, opening: 2, effect: {damage: 2, hold: 1}}
      - {kind: throw, verb: spits, range: 8, opening: 0, cooldown: 3, effect: {damage: 1}}
    bursts: {into: slime, count: 2}
    retreats: 1

  rat_king:
    description: Where it cannot go, its subjects can.
    glyph: R
    color: "#c9a98a"
    size: 2x2
    health: 14
    damage: 1
    speed: slow
    carcass: 2
    spell: {every: 4, most: 3, effect: {summon: rat}}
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
    armor: {blocks: 3, weak_cell: [0, 0]}
    attacks:
      - {kind: sweep, verb: shoves, opening: 2, effect: {damage: 2, knockback: 2}}
      - {kind: shot, verb: hurls a spear, range: 8, opening: 0, cooldown: 3, effect: {damage: 2}}

  crab:
    name: giant crab
    description: All shell, but for one soft place on its back.
    glyph: C
    color: "#f07a5a"
    size: 3x2
    health: 32
    crush: 3
    carcass: 6
    armor: {blocks: 4, weak_cell: [1, 0]}
    attacks:
      - {kind: sweep, verb: snaps, opening: 3, effect: {damage: 5}}
      - {kind: breath, verb: sprays brine, range: 8, opening: 1, cooldown: 5, effect: {damage: 1, knockback: 2}}

  drake:
    description: No gap stops it, and the ground that it has breathed on is not yours.
    glyph: D
    color: "#ff5a4a"
    size: 3x2
    health: 64
    moves: fly
    crush: 3
    carcass: 6
    attacks:
      - {kind: breath, verb: breathes fire, range: 8, opening: 2, cooldown: 3, effect: {damage: 6, raise: fire, turns: 9}}
      - {kind: sweep, verb: lashes its tail, opening: 1, effect: {damage: 6, knockback: 2}}

  behemoth:
    description: It runs straight, through whatever is there. Choose what is there.
    glyph: B
    color: "#a58ae6"
    size: 3x3
    health: 52
    crush: 4
    carcass: 8
    traits: [smashes, sleeps]
    attacks:
      - {kind: charge, range: 9, opening: 4, cooldown: 3, effect: {damage: 5, knockback: 2, breaks: true}}
      - {kind: stomp, opening: 1, effect: {damage: 3, knockback: 1}}
    retreats: 2

  cyclops:
    description: Far off you are a target. Close up you are underfoot.
    glyph: Y
    color: "#e6c08a"
    size: 3x3
    health: 56
    speed: slow
    crush: 4
    carcass: 8
    traits: [wary]
    attacks:
      - {kind: stomp, range: 2, opening: 3, cooldown: 1, effect: {damage: 6, knockback: 2}}
      - {kind: throw, verb: hurls a boulder, range: 10, radius: 1, opening: 1, effect: {damage: 5, breaks: true}}
    sight: 10

  sentinel:
    description: Its arms leave four nooks, and its eye looks past them.
    glyph: N
    color: "#d6b45f"
    shape: [".#.", "###", ".#."]
    health: 32
    speed: slow
    crush: 3
    carcass: 8
    traits: [sleeps]
    armor: {blocks: 2, weak_cell: [1, 2]}
    attacks:
      - {kind: stomp, verb: spins, opening: 2, cooldown: 4, effect: {damage: 4, knockback: 2}}
      - {kind: shot, verb: fires a beam, range: 10, opening: 1, effect: {damage: 5}}

  serpent:
    description: Only the head bites. It goes wherever you can.
    glyph: A
    color: "#5fd67f"
    health: 22
    limbs: {kind: chain, length: 7}
    attacks:
      - {kind: shot, verb: strikes, range: 3, opening: 1, effect: {damage: 4}}
    retreats: 1

  centipede:
    description: Cut it in the middle and you have two.
    glyph: c
    color: "#e08a4a"
    health: 18
    damage: 1
    limbs: {kind: chain, length: 7, splits: true}
    attacks:
      - {kind: sweep, verb: rears and bites, opening: 2, cooldown: 4, effect: {damage: 3}}
    retreats: 1

  worm:
    name: rock worm
    description: Walls are only slower floor to it.
    glyph: W
    color: "#d68ab4"
    health: 44
    traits: [smashes]
    limbs: {kind: chain, length: 9}
    attacks:
      - {kind: sweep, verb: gnashes, range: 2, windup: 2, opening: 2, effect: {damage: 5, breaks: true}}
    retreats: 1

  ivy:
    name: strangler ivy
    description: Cut near the root, and all beyond the cut withers.
    glyph: V
    color: "#4fb85a"
    health: 8
    limbs: {kind: vines, length: 16, damage: 1, every: 3}
    attacks:
      - {kind: throw, verb: spits a thorn, range: 8, opening: 0, cooldown: 4, effect: {damage: 1}}

  kraken:
    description: It never leaves the water. It does not need to.
    glyph: K
    color: "#c45fd6"
    size: 2x2
    health: 42
    moves: swim
    limbs: {kind: tentacles, count: 4, length: 5, damage: 1}
    attacks:
      - {kind: throw, verb: spouts, range: 8, radius: 1, opening: 1, cooldown: 4, effect: {damage: 4}}

  hydra:
    description: Each head has its own idea, and they all share one heart.
    glyph: Q
    color: "#4fc7a5"
    size: 2x2
    health: 56
    speed: slow
    carcass: 6
    limbs: {kind: tentacles, count: 3, length: 3, damage: 2}
    attacks:
      - {kind: breath, verb: breathes venom, range: 8, opening: 2, cooldown: 5, effect: {damage: 4, raise: venom, turns: 10}}

  colossus:
    name: Colossus
    description: It has stood over the amulet for a thousand years, and sees no reason to move.
    glyph: Z
    color: "#c9c2b0"
    size: 5x5
    health: 180
    sight: 12
    speed: slow
    crush: 8
    traits: [guards, sleeps, smashes]
    armor: {blocks: 3, weak_cell: [2, 4]}
    attacks:
      - {kind: stomp, range: 2, opening: 4, cooldown: 1, effect: {damage: 7, knockback: 3}}
      - {kind: throw, verb: hurls masonry, range: 11, radius: 1, opening: 0, cooldown: 2, effect: {damage: 6, breaks: true}}
    spell: {every: 7, most: 3, effect: {summon: imp}}
    phase: {becomes: colossus_woken, at_health: 110}

  colossus_woken:
    name: woken Colossus
    description: Now it will leave its place to get at you. The amulet lies bare until it returns.
    glyph: Z
    color: "#ff9a4a"
    size: 5x5
    health: 180
    sight: 12
    crush: 8
    carcass: 6
    traits: [guards, smashes]
    spell: {every: 6, most: 3, effect: {summon: imp}}
    attacks:
      - {kind: breath, verb: breathes fire, range: 12, opening: 2, cooldown: 8, effect: {damage: 6, raise: fire, turns: 14}}
      - {kind: stomp, range: 2, opening: 4, cooldown: 3, effect: {damage: 7, knockback: 3, breaks: true}}
      - {kind: charge, range: 6, opening: 1, cooldown: 12, effect: {damage: 8, knockback: 3, breaks: true, raise: fire, turns: 8}}
