# yaml-language-server: $schema=../schemas/content.json
# The small creatures that belong to one of the deep floors each. Rooms that several floors share ask for
# `any vanguard`, which closes with the hero, and `any rearguard`, which hangs back.
gives_way: true

statuses:
  rusted:
    description: The blade is furred with rust. The room is as sharp as ever.
    damage: -2
  petrified:
    description: For the moment it is only a statue.
    makes: [helpless]
    armor: 20

creatures:
  snapper:
    description: Blades skid off its shell. Shove it on to its back.
    tags: [vanguard, roamer, sunken]
    depths: 5
    glyph: s
    color: "#98a858"
    health: 5
    hide: 3
    attacks:
      - {kind: shot, verb: snaps, range: 2, opening: 0, cooldown: 1, effect: {damage: 5}}
    triggers:
      - {when: shoved, verb: flips over, do: {stun: 5}}

  mudskipper:
    description: It lands in a pond of its own making. Dodge to the side that you want to be left on.
    tags: [rearguard, roamer, sunken]
    depths: 5
    glyph: f
    color: "#70c8c0"
    health: 5
    attacks:
      - {kind: throw, verb: belly-flops, range: 4, radius: 1, opening: 0, cooldown: 7, effect: [{damage: 4, blink: true}, {raise: water, turns: 5}]}
      - {kind: shot, verb: spits mud, look: glob, range: 3, opening: 2, cooldown: 1, effect: {damage: 4}}

  bloater:
    description: It bursts, and throws back all who stand by it. Pop it among its friends, with room behind you.
    tags: [vanguard, roamer, sunken]
    depths: 6
    glyph: l
    color: "#90c0d8"
    blood: "#385868"
    health: 7
    attacks:
      - {kind: sweep, verb: wallows at you, opening: 1, effect: {damage: 6}}
    triggers:
      - {when: died, verb: bursts, do: [{radius: 1, knockback: 3}, {raise: water, turns: 12}]}

  rust_louse:
    description: Its spit hardly hurts, but blunts your blade for a while. Take that hit last of all.
    tags: [rearguard, roamer, sunken]
    depths: 6
    glyph: n
    color: "#e08850"
    blood: "#604830"
    health: 6
    attacks:
      - {kind: breath, verb: sprays rust, range: 4, opening: 1, cooldown: 3, effect: {damage: 1, status: rusted, turns: 8}}
      - {kind: shot, verb: gnaws, opening: 1, effect: {damage: 4}}

  gargoyle:
    description: It lands as stone. Strike while it is still winding up, and only then step aside.
    tags: [vanguard, roamer, deep]
    depths: 7
    glyph: n
    color: "#a8b0c8"
    blood: "#787068"
    health: 8
    moves: fly
    attacks:
      - {kind: throw, verb: drops on you, range: 3, windup: 2, opening: 0, cooldown: 4, effect: [{damage: 7, blink: true, quake: true}, {on: self, status: petrified, turns: 3}]}

  blaster:
    name: goblin blaster
    description: First the keg, and then the match. There is just time to kick it back.
    tags: [rearguard, roamer, deep]
    depths: 7
    glyph: t
    color: "#f0b040"
    health: 6
    traits: [opens_doors]
    attacks:
      - {kind: throw, verb: lobs a keg, range: 6, opening: 0, cooldown: 12, then: match, effect: {damage: 4, place: powder_keg}}
      - {id: match, kind: throw, verb: throws a squib, look: glob, range: 7, radius: 1, windup: 3, opening: 2, cooldown: 3, effect: {damage: 4}}

  lancer:
    name: temple lancer
    description: Every blow sends it skipping back to the length of its lance. Put a wall behind it.
    tags: [vanguard, roamer, deep]
    depths: 8
    glyph: l
    color: "#f0d070"
    health: 12
    traits: [opens_doors]
    attacks:
      - {kind: shot, verb: lunges, range: 3, opening: 2, effect: {damage: 7}}
    triggers:
      - {when: struck, verb: skips back, do: {roll: 2}}

  chanter:
    description: While you can see it, its chant brings the roof down on you. Each stone can be sent back.
    tags: [rearguard, deep]
    depths: 8
    glyph: s
    color: "#e8e0f8"
    health: 6
    speed: slow
    rage: {after: 2, every: 4, most: 3, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: stomp, verb: strikes its gong, look: roar, opening: 2, cooldown: 3, effect: {damage: 4, knockback: 2}}

  mender:
    description: It patches up whichever friend is nearest you. Finish what you start, or start with it.
    tags: [rearguard, roamer, deep]
    depths: 8
    glyph: f
    color: "#78d8c0"
    health: 6
    traits: [opens_doors]
    spell: {on: ally, every: 3, effect: {heal: 5}}
    attacks:
      - {kind: throw, verb: flings mortar, look: glob, range: 5, opening: 1, cooldown: 4, effect: {damage: 4}}
