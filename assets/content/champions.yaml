# yaml-language-server: $schema=../schemas/content.json
# Lesser giants made great, each the second great beast of an older floor. Their arenas are in champion_arenas.yaml.
gives_way: true

creatures:
  rat_emperor:
    extends: rat_king
    description: Only the crown keeps his subjects loyal. Climb up, and any two blows will knock it off.
    color: "#c890e8"
    health: 26
    hide: 4
    speed: normal
    crush: 2
    carcass: 4
    traits: [climbable, grudges, learns, hungry]
    parts:
      crown: {traits: [high, head, handhold], health: 4, most: 2, broken: [{summon: rebel_rat}, {summon: rebel_rat}, {summon: rebel_rat}]}
      knot: {traits: [thick], health: 8, tender: 0, broken: {begin: unravel}}
    spell: {every: 6, most: 2}
    attacks:
      - {kind: stomp, part: knot, verb: swarms, look: whirl, opening: 2, cooldown: 3, then: decree, effect: {damage: 2, knockback: 1}}
      - {kind: charge, without: knot, verb: stampedes, range: 5, opening: 3, cooldown: 2, then: decree, effect: {damage: 3, knockback: 1}}
      - {id: decree, kind: shot, verb: brings his sceptre down, range: 3, opening: 3, cooldown: 2, effect: {damage: 3, quake: true}}
      - {kind: throw, verb: throws a cheese, range: 8, opening: 0, cooldown: 4, effect: {damage: 2}}
      - {kind: shake, verb: sends his rats up, cooldown: 4, then: tumble, effect: {damage: 2, knockback: 1}}
      - {id: tumble, kind: roll, verb: tumbles, windup: 2, effect: {damage: 3, knockback: 1}}
      - {id: unravel, cued: true, kind: roll, verb: comes undone, look: whirl, effect: [{damage: 2}, {on: self, topple: 3}, {summon: rat}]}

  rebel_rat:
    extends: rat
    description: It never cared for him. Keep his mind on you, and it will do the rest.
    color: "#f07868"
    health: 3
    side: hero

  glutton:
    extends: great_slime
    name: glutton slime
    description: It has swallowed the miners' powder. Crack a keg, get clear, and come back while it is flat.
    color: "#f0b848"
    blood: "#785828"
    size: 3x3
    health: 81
    hide: 6
    sight: 10
    crush: 3
    bursts: {into: slime, count: 1}
    traits: [climbable, grudges, learns, hungry]
    parts:
      eyes: {cells: [[1, 0]], traits: [high, head, handhold], health: 14, tender: 3}
      gullet: {cells: [[1, 1]], traits: [high], health: 10, tender: 1}
      west_keg: {cells: [[0, 2]], traits: [thick], health: 5, broken: [{radius: 1, knockback: 1}, {begin: blast}]}
      east_keg: {cells: [[2, 2]], traits: [thick], health: 5, broken: [{radius: 1, knockback: 1}, {begin: blast}]}
    rage: {after: 6, every: 3, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: stomp, verb: flops, opening: 2, cooldown: 3, then: slurp, effect: {damage: 5, knockback: 1}}
      - {id: slurp, kind: shot, part: gullet, verb: slurps, range: 5, opening: 3, cooldown: 3, effect: {damage: 5, pull: true}}
      - {kind: throw, without: gullet, verb: bounces, range: 5, radius: 1, opening: 3, cooldown: 3, effect: {damage: 6, blink: true, quake: true}}
      - {kind: throw, verb: spits, look: glob, range: 10, radius: 1, opening: 1, cooldown: 4, effect: {damage: 4, raise: venom, turns: 4}}
      - {id: blast, cued: true, kind: stomp, verb: blows up, look: blast, range: 2, windup: 2, effect: [{damage: 8, quake: true}, {on: self, damage: 8, topple: 5}]}

  bell_crab:
    extends: crab
    description: It lives in a drowned bell, which tolls all round at any blow from the ground. The quiet place is on top.
    color: "#68b8d8"
    size: 3x3
    health: 87
    hide: 7
    sight: 10
    traits: [climbable, grudges, learns, hungry]
    parts:
      bell: {cells: [[1, 0]], traits: [high, head, handhold], health: 12, broken: [{begin: spill}, {summon: snapper}, {summon: snapper}]}
      claws: {cells: [[0, 1], [2, 1]], traits: [thick, handhold], health: 14}
      shell: {cells: [[0, 2], [1, 2], [2, 2]], traits: [thick], health: 12, armor: 1}
      soft_back: {cells: [[1, 1]], traits: [high], under: bell}
    rage: {after: 8, every: 4, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: sweep, part: claws, verb: snaps, opening: 2, cooldown: 3, then: jab, effect: {damage: 7}}
      - {id: jab, cued: true, kind: shot, part: claws, verb: jabs, range: 3, opening: 3, effect: {damage: 7}}
      - {kind: charge, without: bell, verb: bolts, range: 7, opening: 2, cooldown: 2, then: brine, effect: {damage: 7, knockback: 2}}
      - {id: brine, kind: breath, verb: sprays brine, range: 9, opening: 2, cooldown: 4, effect: {damage: 5, knockback: 2}}
      - {id: toll, cued: true, kind: stomp, part: bell, verb: tolls, look: roar, range: 2, opening: 0, effect: {damage: 6, knockback: 2, quake: true}}
      - {kind: swat, part: claws, verb: pinches at its back, cooldown: 8, effect: {damage: 7}}
      - {kind: roll, windup: 2, effect: {damage: 7, knockback: 1}}
      - {id: spill, cued: true, kind: roll, verb: keels over, effect: [{damage: 5, quake: true}, {on: self, topple: 4}]}
    triggers:
      - {when: struck, unless: riding, do: {begin: toll}}

  lock_keeper:
    extends: sentinel
    name: lock-keeper
    description: It floods all that it aims at, and swimmers cannot strike. The last dry place is its back.
    color: "#58c8a8"
    shape: null
    size: 3x3
    health: 85
    hide: 7
    sight: 10
    carcass: 6
    traits: [climbable, grudges, learns]
    parts:
      eye: {health: 16}
      arms: {traits: [thick, handhold], health: 14, armor: 1}
      wheel: {traits: [thick], health: 12, armor: 1, broken: {topple: 3}}
      pump: {cells: [[1, 1]], traits: [high], health: 14, tender: 3, broken: {stun: 2}}
    spell: {every: 8, most: 1, part: eye, effect: {summon: rust_louse}}
    rage: {after: 8, every: 4, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: stomp, part: arms, verb: spins, look: whirl, opening: 2, cooldown: 4, then: jet, effect: {damage: 7, knockback: 2}}
      - {kind: throw, part: pump, verb: opens a main, range: 9, radius: 1, opening: 1, cooldown: 5, then: jet, effect: {damage: 6, raise: water, turns: 14}}
      - {id: jet, kind: shot, part: pump, verb: fires a jet, look: spray, range: 10, opening: 3, cooldown: 2, effect: {damage: 6, knockback: 2, raise: water, turns: 14}}
      - {kind: breath, without: pump, verb: vents steam, range: 5, opening: 2, cooldown: 3, then: beam, effect: {damage: 7}}
      - {id: beam, kind: shot, without: pump, verb: fires a beam, look: beam, range: 10, opening: 2, cooldown: 1, effect: {damage: 8}}

  evil_eye:
    extends: cyclops
    name: evil-eyed cyclops
    description: Its stare roots all that it falls on, for the boulder that follows. Blind, it runs at sounds, and minds no edge.
    color: "#a890e0"
    health: 95
    hide: 7
    traits: [wary, climbable, grudges, learns, hungry]
    parts:
      eye: {health: 16}
      throwing_arm: {traits: [thick, handhold], health: 14}
      legs: {traits: [thick], health: 12, armor: 1}
    spell: {every: 9, most: 2, part: eye, effect: {summon: gargoyle}}
    rage: {after: 6, every: 3, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: charge, without: eye, part: legs, verb: blunders, range: 9, opening: 3, cooldown: 2, then: stamp, effect: {damage: 8, knockback: 2}}
      - {id: stamp, kind: stomp, range: 2, opening: 3, cooldown: 4, then: boulder, effect: {damage: 8, knockback: 2, quake: true}}
      - {kind: breath, part: eye, verb: stares, look: beam, range: 9, opening: 0, cooldown: 6, then: boulder, effect: {damage: 3, stun: 3}}
      - {id: boulder, kind: throw, part: throwing_arm, verb: hurls a boulder, range: 10, radius: 1, opening: 3, cooldown: 3, effect: {damage: 8}}
      - {kind: shot, without: throwing_arm, verb: kicks rubble, look: spray, range: 10, opening: 2, cooldown: 2, effect: {damage: 7}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 3, effect: [{damage: 6, quake: true}, {on: self, topple: 3}]}
