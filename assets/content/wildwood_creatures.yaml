# yaml-language-server: $schema=../schemas/content.json
# The Wildwood's creatures. docs/definitions.md and docs/giants.md list the keys.
gives_way: true

creatures:
  hedgehog:
    description: Do not hit it. Shove it at something.
    glyph: u
    color: "#c8a078"
    tags: [roamer, wildwood]
    depths: [1, 3]
    health: 4
    attacks:
      - {kind: charge, verb: bowls along, range: 3, windup: 2, opening: 2, cooldown: 1, effect: {damage: 2}}
    triggers:
      - {when: struck, verb: bristles, do: {on: other, damage: 1}}
      - {when: shoved, verb: curls up and rolls, do: [{roll: 5}, {on: ahead, length: 1, damage: 5}, {on: self, damage: 2, stun: 2}]}

  thorn_sprite:
    description: Every dart that you dodge is a hedge afterwards. Dodge toward it.
    glyph: f
    color: "#e070b0"
    tags: [roamer, wildwood]
    depths: [2, 8]
    blood: "#38482c"
    health: 2
    moves: fly
    attacks:
      - {kind: shot, verb: sows thorns, look: arrow, range: 5, windup: 2, opening: 2, cooldown: 2, effect: {damage: 1, raise: bramble, turns: 12}}

  sporeling:
    description: Kill it where you would like a springcap.
    glyph: n
    color: "#f09848"
    tags: [roamer, wildwood]
    depths: [1, 3]
    blood: "#605048"
    health: 3
    attacks:
      - {kind: sweep, verb: butts, look: thrust, opening: 2, cooldown: 1, effect: {damage: 1, knockback: 2}}
    triggers:
      - {when: died, verb: takes root, do: {place: springcap}}

  acornling:
    description: Each blow that does not fell it makes it grow. Wait until one will.
    glyph: l
    color: "#b8d060"
    tags: [roamer, wildwood]
    depths: [1, 3]
    blood: "#604830"
    health: 4
    attacks:
      - {kind: sweep, verb: swings a twig, opening: 2, cooldown: 1, effect: {damage: 2}}
    triggers:
      - {when: struck, verb: shoots up, do: {heal: 1, grow: 1, turns: 8}}

  mandrake:
    description: Wound it beside a giant, and be out of earshot when it screams.
    glyph: k
    color: "#e8d0a0"
    tags: [roamer, wildwood]
    depths: [3, 8]
    blood: "#604830"
    health: 12
    attacks:
      - {kind: shot, verb: snatches at your ankles, look: tether, range: 2, opening: 1, cooldown: 2, effect: {damage: 3, hold: 2}}
      - {id: scream, cued: true, kind: stomp, verb: screams, look: roar, range: 2, windup: 2, fatal: true, effect: {damage: 3, stun: 4}}
    triggers:
      - {when: hurt, unless: lingering, do: {begin: scream}}

  beaver:
    description: It dams whatever you are standing in. Leave, and you have a wall for giants to run into.
    glyph: t
    color: "#c08850"
    tags: [roamer, wildwood]
    depths: [3, 8]
    health: 5
    attacks:
      - {kind: sweep, verb: slaps its tail down, look: slam, opening: 2, cooldown: 1, effect: {damage: 4}}
      - {kind: throw, verb: throws up a dam, range: 5, radius: 1, windup: 2, opening: 0, cooldown: 12, effect: {raise: dam, turns: 5}}

  wisp:
    description: Strike it, and you are where it was. Look at what it hangs over.
    glyph: i
    color: "#90f0e0"
    tags: [roamer, wildwood]
    depths: [3, 8]
    blood: "#385858"
    health: 7
    moves: fly
    attacks:
      - {kind: stomp, verb: flares, look: spell, opening: 1, cooldown: 1, effect: {damage: 4}}
    triggers:
      - {when: struck, verb: flickers, do: {on: other, swap: true}}

  swarm:
    name: bee swarm
    description: It stings whatever is nearest. Be second nearest.
    glyph: s
    color: "#ffd840"
    blood: "#605830"
    health: 3
    moves: fly
    side: wild
    attacks:
      - {kind: sweep, verb: stings, look: whirl, opening: 1, cooldown: 1, effect: {damage: 3}}

  drone:
    description: It has one sting, and anything in the line will do.
    glyph: e
    color: "#f0b030"
    tags: [roamer, wildwood]
    depths: [2, 8]
    blood: "#605830"
    health: 3
    moves: fly
    attacks:
      - {kind: shot, verb: spends its sting, look: thrust, range: 4, windup: 2, fatal: true, effect: {damage: 5}}

  snail:
    name: moss snail
    description: Lead it about for too long, and there is no clean floor left.
    glyph: L
    color: "#a0c878"
    blood: "#38583c"
    size: 2x2
    faces: east
    health: 18
    hide: 3
    carcass: 3
    traits: [climbable, grudges, hungry]
    parts:
      stalks: {cells: [[1, 0]], traits: [high, head], health: 6, tender: 2, leaves: [blind]}
      shell: {cells: [[0, 0], [0, 1]], traits: [handhold], health: 6, armor: 1, broken: [{stun: 2}, {radius: 1, raise: venom, turns: 6}]}
      foot: {cells: [[1, 1]], traits: [thick], under: shell, tender: 3}
    triggers:
      - {when: moved, do: {raise: venom, turns: 14}}
    attacks:
      - {kind: sweep, arc: front, verb: rasps, opening: 3, cooldown: 1, effect: {damage: 3}}
      - {kind: stomp, part: shell, verb: spins its shell, look: whirl, opening: 2, cooldown: 3, effect: {damage: 2, knockback: 1}}
      - {kind: throw, verb: spits, look: glob, range: 8, opening: 0, cooldown: 5, effect: {damage: 2, raise: venom, turns: 8}}

  boar:
    name: great boar
    description: It runs east or west, and cannot stop until something stops it. Choose what.
    glyph: P
    color: "#c08060"
    size: 3x2
    faces: west
    health: 26
    hide: 5
    crush: 2
    carcass: 4
    retreats: 1
    traits: [climbable, grudges, learns, hungry]
    parts:
      tusks: {cells: [[0, 0], [0, 1]], traits: [thick, head], health: 7, trophy: boar_tusk}
      bristles: {cells: [[1, 0]], traits: [high, handhold], health: 12, tender: 3, broken: {begin: thrash}}
      hind_leg: {cells: [[2, 1]], health: 6, leaves: [lame], broken: {begin: fall}}
    attacks:
      - {kind: charge, arc: front, part: hind_leg, range: 12, windup: 2, opening: 3, cooldown: 2, then: kick, effect: {damage: 3, knockback: 1}}
      - {id: kick, kind: sweep, arc: back, part: hind_leg, verb: kicks, look: thrust, opening: 0, cooldown: 3, effect: {damage: 2, knockback: 2}}
      - {kind: sweep, arc: front, part: tusks, verb: gores, opening: 0, cooldown: 3, then: wallow, effect: {damage: 3}}
      - {id: wallow, kind: stomp, verb: wallows, opening: 0, cooldown: 4, then: turf, effect: {damage: 2, knockback: 1, quake: true}}
      - {kind: breath, without: tusks, verb: squeals, look: roar, range: 4, opening: 1, cooldown: 4, effect: {damage: 1, knockback: 2, quake: true}}
      - {id: turf, kind: throw, verb: roots up a briar, range: 8, opening: 0, cooldown: 6, effect: {damage: 2, raise: bramble, turns: 10}}
      - {kind: shake, verb: bucks, cooldown: 4, then: thrash, effect: {damage: 2, knockback: 1}}
      - {id: thrash, kind: roll, verb: rolls over, windup: 2, effect: {damage: 3, knockback: 1}}
      - {id: fall, cued: true, kind: roll, verb: keels over, effect: [{damage: 2, quake: true}, {on: self, topple: 3}]}

  toad:
    name: bog toad
    description: Its tongue takes the first thing in line, and it swallows without looking. Stand behind a keg.
    glyph: F
    color: "#a0b850"
    blood: "#485030"
    size: 3x2
    health: 26
    hide: 3
    speed: slow
    crush: 2
    carcass: 4
    retreats: 1
    traits: [climbable, grudges, learns]
    parts:
      eyes: {cells: [[0, 0], [2, 0]], traits: [high, head, handhold], health: 10, tender: 1, leaves: [blind]}
      warts: {cells: [[1, 0]], traits: [high], health: 12, tender: 2, broken: [{stun: 2}, {radius: 1, raise: venom, turns: 4}]}
      tongue: {cells: [[1, 1]], health: 7, broken: {stun: 3}, trophy: toad_tongue}
    attacks:
      - {id: tongue, kind: shot, part: tongue, verb: shoots its tongue, look: tether, range: 8, windup: 2, opening: 0, cooldown: 1, then: gulp,
         effect: [{pull: true}, {damage: 1}]}
      - {id: gulp, kind: sweep, verb: gulps, opening: 2, cooldown: 4, then: flop, effect: {damage: 3}}
      - {id: flop, kind: stomp, verb: flops, opening: 2, cooldown: 4, effect: {damage: 2, knockback: 2, quake: true}}
      - {id: hop, kind: throw, without: tongue, verb: hops, range: 6, radius: 1, opening: 2, cooldown: 3, then: snap, effect: {damage: 3, blink: true, quake: true}}
      - {id: snap, cued: true, kind: sweep, verb: snaps, opening: 1, effect: {damage: 3}}
      - {kind: throw, without: tongue, verb: spits, look: glob, range: 8, opening: 0, cooldown: 5, effect: {damage: 2}}

  owlbear:
    description: It strikes where it last heard you, three times over. Keep going, and never turn back.
    glyph: G
    color: "#c8a070"
    size: 3x3
    health: 50
    hide: 3
    crush: 3
    carcass: 6
    retreats: 2
    traits: [listens, climbable, grudges, learns, hungry]
    parts:
      ear_tufts: {cells: [[1, 0]], traits: [high, head], health: 12, tender: 2, broken: {stun: 2}}
      claws: {cells: [[0, 1], [2, 1]], traits: [thick, handhold], health: 10, trophy: owlbear_claw}
      legs: {cells: [[0, 2], [2, 2]], traits: [thick], health: 8, armor: 1, leaves: [lame], broken: {begin: fall}}
    rage: {after: 10, every: 5, least: 2, drops: [falling_bough, falling_branches]}
    attacks:
      - {kind: stomp, without: ear_tufts, verb: flails at everything, look: whirl, range: 2, opening: 2, cooldown: 4, then: maul, effect: {damage: 5, knockback: 1}}
      - {id: pounce, kind: throw, part: legs, verb: pounces, range: 8, radius: 1, opening: 1, cooldown: 6, then: rake, effect: {damage: 5, blink: true, quake: true}}
      - {id: rake, kind: sweep, part: claws, verb: rakes, range: 2, opening: 1, cooldown: 3, then: maul, effect: {damage: 5}}
      - {id: maul, kind: throw, verb: slams down, look: slam, range: 4, radius: 1, opening: 3, cooldown: 4, effect: {damage: 5, quake: true}}
      - {kind: breath, without: claws, verb: screeches, look: roar, range: 8, opening: 1, cooldown: 3, effect: {damage: 4, hold: 2}}
      - {kind: shot, verb: coughs up a pellet, look: rock, range: 8, opening: 0, cooldown: 6, effect: {damage: 4}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 4, quake: true}, {on: self, topple: 3}]}

  hive_queen:
    description: She glues the floor, and then aims at what is left. Break her wings, and the honey is her trouble too.
    glyph: Q
    color: "#ffc030"
    blood: "#806020"
    size: 4x4
    faces: west
    health: 55
    hide: 4
    sight: 10
    moves: fly
    crush: 3
    carcass: 6
    traits: [climbable, grudges, learns, hungry]
    parts:
      crown: {cells: [[0, 0], [0, 1]], traits: [high, head], health: 18, tender: 2, broken: {summon: swarm}}
      wings: {cells: [[2, 0], [3, 0], [2, 1]], traits: [high, handhold], health: 8, leaves: [grounded, lame], broken: {damage: 3, topple: 3}}
      honey_sac: {cells: [[2, 2], [3, 2]], traits: [thick], health: 10, tender: 2, broken: {radius: 2, raise: honey, turns: 15}, trophy: royal_jelly}
      sting: {cells: [[2, 3], [3, 3]], traits: [thick], health: 6}
    spell: {every: 7, most: 2, part: crown, effect: {summon: drone}}
    rage: {after: 12, every: 4, least: 2, drops: [falling_bough, falling_branches]}
    attacks:
      - {kind: throw, part: honey_sac, verb: spits honey, look: glob, range: 8, radius: 1, opening: 1, cooldown: 6, then: sting,
         effect: {damage: 3, hold: 2, raise: honey, turns: 12}}
      - {kind: stomp, part: wings, verb: beats her wings, look: roar, opening: 2, cooldown: 4, then: sting, effect: {damage: 3, knockback: 3}}
      - {id: sting, kind: shot, part: sting, verb: stings, look: thrust, range: 4, opening: 3, cooldown: 3, effect: {damage: 6}}
      - {kind: charge, arc: front, without: sting, verb: rams, range: 7, opening: 2, cooldown: 3, effect: {damage: 5, knockback: 2}}
      - {kind: sweep, without: wings, verb: scrabbles, range: 2, opening: 2, cooldown: 2, effect: {damage: 5}}
      - {kind: throw, without: honey_sac, verb: flings wax, range: 9, opening: 0, cooldown: 3, effect: {damage: 4}}

  stag:
    name: elder stag
    description: Whatever lies before its antlers is thrown at you. Put it behind the stag, or put the stag behind it.
    glyph: X
    color: "#e8dcc0"
    size: 5x4
    faces: west
    health: 81
    hide: 6
    sight: 11
    crush: 4
    carcass: 8
    retreats: 2
    traits: [climbable, grudges, learns]
    parts:
      antlers: {cells: [[0, 0], [1, 0], [2, 0]], traits: [high, handhold], health: 12, tender: 1, broken: [{stun: 2}, {place: log}], trophy: stag_antler}
      head: {cells: [[0, 1], [1, 1]], traits: [high, head], health: 16, tender: 2, leaves: [blind]}
      mossy_back: {cells: [[3, 1], [3, 2]], traits: [high], tender: 2}
      foreleg: {cells: [[1, 3], [2, 3]], traits: [thick], health: 8, armor: 1, leaves: [lame], broken: {begin: fall}}
      hind_leg: {cells: [[4, 2], [4, 3]], traits: [thick], health: 8, armor: 1, broken: {begin: fall}}
    spell: {every: 8, most: 2, part: head, effect: {summon: hedgehog}}
    rage: {after: 8, every: 4, least: 2, drops: [falling_bough, falling_branches]}
    attacks:
      - {kind: sweep, arc: front, part: antlers, verb: sweeps its antlers, range: 3, opening: 2, cooldown: 4, then: run, effect: [{knockback: 4}, {damage: 4}]}
      - {id: run, kind: charge, arc: front, part: foreleg, range: 8, opening: 3, cooldown: 5, then: kick, effect: [{knockback: 3}, {damage: 6}]}
      - {id: kick, kind: sweep, arc: back, part: hind_leg, verb: kicks, look: thrust, range: 2, opening: 2, cooldown: 3, effect: {damage: 6, knockback: 3}}
      - {id: bound, kind: throw, without: antlers, verb: bounds, range: 6, radius: 1, opening: 2, cooldown: 3, then: rear, effect: {damage: 6, blink: true, quake: true}}
      - {id: rear, kind: stomp, verb: rears and stamps, opening: 2, cooldown: 3, then: toss, effect: {damage: 5, knockback: 1, quake: true}}
      - {id: toss, kind: throw, verb: tosses a briar, range: 10, radius: 1, opening: 1, cooldown: 7, effect: {damage: 4, raise: bramble, turns: 8}}
      - {kind: swat, verb: rakes its back, cooldown: 7, effect: {damage: 4}}
      - {kind: shake, verb: bucks, cooldown: 7, effect: {damage: 4, knockback: 1}}
      - {kind: roll, windup: 2, effect: {damage: 5, knockback: 1}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 5, quake: true}, {on: self, topple: 3}]}

  old_oak:
    description: A miss never opens it. Find a way up, fell something on it, or bring fire.
    glyph: Y
    color: "#78b048"
    blood: "#604830"
    size: 4x4
    health: 72
    hide: 6
    sight: 11
    speed: slow
    crush: 4
    carcass: 8
    retreats: 1
    traits: [climbable, grudges]
    parts:
      crown: {cells: [[1, 0], [2, 0]], traits: [high, head], health: 12, tender: 1, broken: [{summon: acornling}, {summon: acornling}], trophy: oak_acorn}
      boughs: {cells: [[0, 1], [3, 1]], traits: [high, handhold], health: 10, broken: {place: log}}
      hollow: {cells: [[1, 2], [2, 2]], traits: [high], tender: 3}
      roots: {cells: [[0, 3], [1, 3], [2, 3], [3, 3]], traits: [thick], health: 10, leaves: [held], broken: {begin: fall}}
    spell: {every: 8, most: 2, part: crown, effect: {summon: sporeling}}
    rage: {after: 8, every: 4, least: 2, drops: [falling_bough, falling_branches]}
    attacks:
      - {kind: sweep, part: boughs, verb: swings a bough, range: 2, opening: 0, cooldown: 3, then: root, effect: {damage: 6, knockback: 2}}
      - {id: root, kind: shot, part: roots, verb: drives a root, look: thrust, range: 9, opening: 0, cooldown: 3, then: acorns, effect: {damage: 5, raise: bramble, turns: 12}}
      - {kind: stomp, without: boughs, verb: heaves the ground, range: 2, opening: 0, cooldown: 3, effect: {damage: 5, knockback: 1, quake: true}}
      - {id: acorns, kind: throw, verb: rains acorns, range: 10, radius: 1, opening: 0, cooldown: 4, effect: {damage: 4}}
      - {kind: swat, verb: thrashes at you, cooldown: 5, effect: {damage: 4}}
      - {kind: shake, cooldown: 7, effect: {damage: 4, knockback: 1}}
      - {kind: roll, verb: bows to the ground, windup: 2, effect: {damage: 5, knockback: 1}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 3, effect: [{damage: 5, quake: true}, {on: self, topple: 4}]}

  tortoise:
    name: Worldback
    description: It lay down on the amulet, and a wood grew on it. The fight is up there, and the heart is under the roots.
    glyph: Z
    color: "#88b868"
    blood: "#585030"
    size: 8x8
    health: 116
    hide: 13
    steady: 8
    sight: 12
    speed: slow
    crush: 8
    traits: [guards, sleeps, climbable, grudges, learns, keeps_size]
    parts:
      hive_tree: {cells: [[1, 1], [1, 2], [2, 2]], traits: [high], health: 14, broken: [{damage: 8}, {summon: swarm}, {summon: swarm}]}
      thorn_tree: {cells: [[6, 1], [6, 2], [5, 2]], traits: [high], health: 14, broken: [{damage: 8}, {radius: 1, raise: bramble, turns: 10}]}
      roots: {cells: [[3, 2], [4, 2], [3, 3], [4, 3]], traits: [high], health: 20, broken: {begin: heave}}
      heart: {cells: [[3, 4], [4, 4]], traits: [high], under: roots, tender: 6}
      stones: {cells: [[1, 4], [6, 4], [4, 1]], traits: [high, handhold], health: 8, armor: 4}
      head: {cells: [[3, 6], [4, 6], [3, 7], [4, 7]], traits: [thick, head], health: 20, armor: 2, leaves: [blind], broken: {stun: 3}}
      forelegs: {cells: [[0, 6], [0, 7], [1, 7], [7, 6], [7, 7], [6, 7]], traits: [thick], health: 14, armor: 1, broken: {begin: fall}}
      shell:
        traits: [high]
        armor: 10
        cells: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0],
                [0, 1], [2, 1], [3, 1], [5, 1], [7, 1],
                [0, 2], [7, 2],
                [0, 3], [1, 3], [2, 3], [5, 3], [6, 3], [7, 3],
                [0, 4], [2, 4], [5, 4], [7, 4],
                [0, 5], [1, 5], [2, 5], [3, 5], [4, 5], [5, 5], [6, 5], [7, 5],
                [1, 6], [2, 6], [5, 6], [6, 6],
                [2, 7], [5, 7]]
    spell: {every: 7, most: 3, part: hive_tree, effect: {summon: drone}}
    rage: {after: 8, every: 3, least: 4, drops: [falling_bough, falling_branches]}
    attacks:
      - {id: lunge, kind: charge, without: roots, verb: lunges, range: 4, opening: 3, cooldown: 8, effect: {damage: 9, knockback: 3, quake: true}}
      - {kind: stomp, verb: drops its shell, range: 2, opening: 2, cooldown: 4, then: snap, effect: {damage: 8, knockback: 3, quake: true}}
      - {id: thorns, kind: throw, part: thorn_tree, verb: flings thorns, range: 11, radius: 1, opening: 0, cooldown: 4, then: snap, effect: {damage: 7, raise: bramble, turns: 10}}
      - {id: snap, kind: breath, part: head, verb: cranes round and snaps, look: slash, range: 5, opening: 2, cooldown: 3, effect: {damage: 9}}
      - {id: seeds, kind: throw, verb: sheds spores, look: glob, range: 12, opening: 0, cooldown: 6, effect: {damage: 6, place: springcap}}
      - {id: lash, kind: swat, part: thorn_tree, verb: lashes you with thorns, radius: 1, windup: 2, cooldown: 8, then: shake, effect: {damage: 6}}
      - {id: shake, kind: shake, verb: shakes its wood, windup: 3, cooldown: 8, effect: {damage: 6, knockback: 1}}
      - {kind: swat, verb: grips at you with roots, cooldown: 8, effect: {damage: 5, hold: 2}}
      - {kind: roll, verb: tips its shell, range: 2, windup: 4, effect: {damage: 8, knockback: 1, quake: true}}
      - {id: heave, cued: true, kind: shake, verb: heaves, windup: 3, effect: {damage: 6, knockback: 1}}
      - {id: fall, cued: true, kind: sweep, verb: comes down, range: 2, effect: [{damage: 7, quake: true}, {on: self, topple: 5}]}
