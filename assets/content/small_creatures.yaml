# yaml-language-server: $schema=../schemas/content.json
creatures:
  hero:
    name: delver
    description: Baits giants into walls and one another. You are small. They are not.
    glyph: "@"
    color: "#ffe066"
    health: 10
    damage: 2
    sight: 8
    traits: [opens_doors]
    skills: [dive, taunt]

  goblin:
    description: Brave in numbers. Let it come to you, and strike first.
    glyph: g
    color: "#7fc94a"
    health: 2
    damage: 1
    traits: [opens_doors]

  orc:
    description: Step round its axe, and you are still beside it when it misses.
    tags: [roamer, castle]
    glyph: o
    color: "#d9704a"
    health: 6
    damage: 1
    traits: [opens_doors]
    attacks:
      - {kind: sweep, verb: chops, opening: 2, cooldown: 1, effect: {damage: 2}}

  bat:
    description: It means no harm, but it does not look where it is going.
    glyph: b
    color: "#b48ad6"
    health: 1
    damage: 1
    ai: wander
    moves: fly

  rat:
    description: No wall with a crack in it keeps a rat out.
    glyph: r
    color: "#b39c8a"
    size: tiny
    health: 1
    damage: 1

  archer:
    name: goblin archer
    description: It does not care who else is in the line.
    tags: [roamer, castle]
    depths: [2, 8]
    glyph: a
    color: "#a8d65c"
    health: 3
    traits: [opens_doors]
    attacks:
      - {kind: shot, range: 7, windup: 2, opening: 1, effect: {damage: 2}}

  shaman:
    name: goblin shaman
    description: Kill it first, or fight where its friends have no room to grow.
    glyph: h
    color: "#5fd6b0"
    health: 4
    damage: 1
    traits: [opens_doors]
    spell: {on: ally, every: 6, effect: {grow: 1, turns: 8, stun: 1}}
    attacks:
      - {kind: shot, verb: raps with its staff, look: thrust, range: 1, opening: 1, effect: {damage: 2}}

  sapper:
    name: goblin sapper
    description: The fuse is short. Lead it to something that you want gone.
    glyph: p
    color: "#ffa14a"
    health: 3
    attacks:
      - {kind: stomp, verb: explodes, range: 2, windup: 2, fatal: true, effect: {damage: 6, breaks: true}}

  slime:
    description: Keep them apart.
    glyph: j
    color: "#8fe06a"
    blood: "#38583c"
    health: 5
    merges_into: great_slime
    attacks:
      - {kind: sweep, verb: slops, opening: 2, effect: {damage: 2}}

  wolf:
    description: You cannot outrun it. Let it leap, and be one step to the side.
    glyph: w
    color: "#c4c9d6"
    health: 4
    speed: fast
    attacks:
      - {kind: throw, verb: pounces, range: 2, opening: 1, effect: {damage: 3, blink: true}}

  eel:
    description: It waits for swimmers, who cannot strike back.
    glyph: e
    color: "#5fc7d6"
    health: 5
    damage: 2
    moves: swim
    speed: fast
    attacks:
      - {kind: shot, verb: lunges, range: 1, opening: 2, cooldown: 1, effect: {damage: 4}}

  spider:
    description: Its web is harmless, unless something else has marked where you stand.
    tags: [roamer, cave]
    glyph: x
    color: "#d6c4e8"
    blood: "#484c38"
    health: 3
    attacks:
      - {kind: throw, verb: spits a web, range: 5, radius: 1, opening: 0, cooldown: 8, effect: {hold: 2}}
      - {kind: shot, verb: bites, opening: 1, effect: {damage: 3}}

  imp:
    description: It covets wherever you are standing, and has a long fork.
    glyph: i
    color: "#ff6a7a"
    health: 12
    damage: 3
    moves: fly
    attacks:
      - {kind: shot, verb: jabs, range: 2, opening: 1, cooldown: 1, effect: {damage: 6}}
      - {kind: shot, verb: trades places, range: 6, opening: 0, cooldown: 6, effect: {swap: true}}

  ram_beetle:
    description: Stand before a wall or a drop, then step aside.
    tags: [roamer, cave]
    glyph: q
    color: "#d6a04a"
    blood: "#605830"
    health: 6
    attacks:
      - {kind: charge, range: 4, windup: 2, opening: 3, effect: {damage: 4, knockback: 2}}

  mole:
    description: It leaves tunnels behind it, and doors where you thought there were none.
    tags: [roamer, cave]
    depths: [4, 8]
    glyph: m
    color: "#c79a8a"
    health: 10
    speed: slow
    traits: [smashes]
    attacks:
      - {kind: sweep, verb: digs at you, opening: 1, effect: {damage: 5, breaks: true}}

  harpy:
    description: Never fight one with a drop at your back.
    glyph: y
    color: "#e8b4d6"
    health: 10
    damage: 3
    knockback: 1
    moves: fly
    attacks:
      - {kind: sweep, verb: beats its wings, look: roar, opening: 1, cooldown: 1, effect: {damage: 5, knockback: 3}}

  hexer:
    description: The tiny hit softly, but every crack is a door to them.
    glyph: z
    color: "#b07aff"
    health: 8
    damage: 2
    traits: [opens_doors]
    attacks:
      - {kind: breath, verb: hexes, look: spell, range: 2, opening: 2, cooldown: 6, effect: {damage: 3, grow: -1, turns: 6}}
      - {kind: throw, verb: curses the ground, look: spell, range: 6, radius: 1, opening: 0, cooldown: 6, effect: {damage: 4}}
