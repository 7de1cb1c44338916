# yaml-language-server: $schema=../schemas/content.json
# What the Foundry has built, and who keeps it running. docs/definitions.md and docs/giants.md list the keys.
gives_way: true

creatures:
  clockwork:
    name: clockwork soldier
    description: Thrust, cut, twirl, and then it runs down. Stay close, and dance it to the end.
    glyph: k
    color: "#e8c060"
    blood: "#484038"
    health: 9
    hide: 2
    traits: [fireproof]
    attacks:
      - {kind: shot, verb: thrusts, range: 2, opening: 0, cooldown: 2, then: cut, effect: {damage: 5}}
      - {id: cut, cued: true, kind: sweep, verb: cuts, opening: 0, then: twirl, effect: {damage: 5}}
      - {id: twirl, cued: true, kind: stomp, verb: twirls, look: whirl, range: 1, opening: 4, effect: {damage: 5}}

  oiler:
    name: goblin oiler
    description: Its oil is harmless until one end of it touches slag. Look at both ends.
    glyph: l
    color: "#98b0d8"
    health: 6
    traits: [opens_doors]
    attacks:
      - {kind: breath, verb: squirts oil, range: 4, opening: 0, cooldown: 6, effect: {damage: 1, raise: oil, turns: 30}}
      - {kind: throw, verb: flicks a match, look: glob, range: 5, opening: 1, cooldown: 4, effect: {damage: 4, raise: fire, turns: 3}}
    triggers:
      - {when: died, verb: drops its can, do: {radius: 1, raise: oil, turns: 30}}

  slag_brute:
    description: A miss does not open it, and only spreads it about. Put water between you.
    glyph: S
    color: "#ff8838"
    blood: "#302828"
    size: 2x2
    health: 30
    hide: 4
    crush: 3
    carcass: 4
    traits: [fireproof, climbable, grudges]
    parts:
      crust: {cells: [[0, 0]], traits: [high, head, handhold], health: 8, tender: 3, leaves: [blind]}
      fist: {cells: [[1, 0], [1, 1]], health: 8, broken: {stun: 3}}
    attacks:
      - {kind: sweep, part: fist, verb: pounds, look: slam, opening: 0, cooldown: 2, effect: {damage: 7, raise: fire, turns: 3}}
      - {kind: breath, without: fist, verb: gushes, range: 4, opening: 2, cooldown: 2, effect: {damage: 6, raise: fire, turns: 3}}
      - {kind: throw, verb: flings a gobbet, range: 8, opening: 0, cooldown: 6, effect: {damage: 5, raise: fire, turns: 6}}
    triggers:
      - {when: moved, if: wet, verb: hisses and sets hard, do: {damage: 4, topple: 4}}

  walking_bellows:
    description: It breathes in whatever is loose, and then breathes out fire. Give it a keg.
    glyph: L
    color: "#d08850"
    blood: "#484038"
    size: 3x2
    faces: east
    health: 32
    hide: 4
    sight: 9
    speed: slow
    crush: 2
    carcass: 4
    traits: [wary, climbable, grudges]
    parts:
      nozzle: {cells: [[2, 0], [2, 1]], traits: [thick, head], health: 8}
      bag: {cells: [[1, 0]], traits: [high], health: 12, tender: 3, broken: {topple: 3}}
      handles: {cells: [[0, 0], [0, 1]], traits: [handhold], health: 8, armor: 1}
    attacks:
      - {kind: breath, arc: front, part: bag, verb: inhales, look: roar, range: 6, opening: 0, cooldown: 5, then: blow, effect: {pull: true}}
      - {id: blow, kind: breath, arc: front, part: nozzle, verb: breathes fire, range: 4, windup: 3, opening: 3, cooldown: 2, effect: {damage: 7, raise: fire, turns: 2}}
      - {kind: stomp, without: nozzle, verb: blows out all round, look: roar, range: 2, opening: 2, cooldown: 2, effect: {damage: 5, knockback: 3}}
      - {kind: sweep, arc: back, part: handles, verb: claps its handles, opening: 2, cooldown: 2, effect: {damage: 6}}
      - {kind: throw, verb: coughs a cinder, look: glob, range: 9, opening: 0, cooldown: 5, effect: {damage: 4}}

  furnace:
    name: Old Furnace
    description: Each blow of its hammer leaves a casting. Step straight back and kick it home, or it gets up and marches.
    glyph: F
    color: "#e87848"
    blood: "#302828"
    size: 4x4
    health: 98
    hide: 8
    sight: 11
    steady: 2
    crush: 4
    carcass: 8
    traits: [wary, fireproof, climbable, grudges, learns]
    parts:
      chimney: {cells: [[1, 0], [2, 0]], traits: [high, head, handhold], health: 16, tender: 2, leaves: [blind]}
      grate: {cells: [[1, 2], [2, 2]], traits: [high], health: 10, broken: {stun: 2}}
      fire: {cells: [[1, 1], [2, 1]], traits: [high], under: grate, tender: 5}
      ladle: {cells: [[0, 1], [0, 2]], traits: [thick, handhold], health: 12, armor: 1, trophy: furnace_ladle}
      hammer: {cells: [[3, 0], [3, 1], [3, 2]], traits: [thick, handhold], health: 14, armor: 1}
      legs: {cells: [[1, 3], [2, 3]], traits: [thick], health: 12, armor: 1, broken: {begin: fall}}
    rage: {after: 6, every: 3, least: 2, drops: [falling_rock, falling_slag]}
    attacks:
      - {kind: breath, without: grate, verb: belches flame, range: 8, opening: 2, cooldown: 5, then: forge, effect: {damage: 8, raise: fire, turns: 4}}
      - {kind: stomp, verb: blows off steam, look: roar, opening: 2, cooldown: 3, then: forge, effect: {damage: 6, knockback: 2}}
      - {id: forge, kind: throw, part: hammer, verb: brings its hammer down, look: slam, range: 4, opening: 1, cooldown: 4, effect: {damage: 8, quake: true, place: casting}}
      - {kind: charge, without: hammer, verb: runs wild, range: 6, opening: 3, cooldown: 3, then: pour, effect: {damage: 8, knockback: 2}}
      - {id: pour, kind: throw, part: ladle, verb: slings slag, range: 10, radius: 1, opening: 1, cooldown: 5, effect: {damage: 6, raise: slag, turns: 6}}
      - {kind: shot, without: ladle, verb: spits rivets, range: 11, opening: 1, cooldown: 2, effect: {damage: 6}}
      - {kind: swat, verb: raps itself, cooldown: 6, effect: {damage: 5}}
      - {kind: shake, verb: rattles, cooldown: 7, effect: {damage: 5, knockback: 1}}
      - {kind: roll, verb: glows red, windup: 2, effect: {damage: 6, knockback: 1}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 6, quake: true}, {on: self, topple: 4}]}
