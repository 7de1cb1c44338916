# yaml-language-server: $schema=../schemas/scenario.json
name: Old Enemies
trial:
  goal: Kill the cyclops, unhurt.
  par: 4
  kill: [cyclops]
  unhurt: true
  hint: "The mammoth hates the cyclops, but goes for whoever is nearer. Wake it, and back away."
floor_kind: wormways
map: |
  ###T#########T###
  #...............#
  #...............#
  #...............#
  #...............#
  #_______________#
  #...............#
  #.......@.......#
  #################
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: cyclops, at: [5, 1], health: 10, asleep: true}
  - {kind: mammoth, at: [10, 1], asleep: true}
  - {kind: ballista, at: [9, 6]}

# The numbers that the par depends on.
creatures:
  cyclops:
    extends: cyclops
    health: 44
    hide: 4
    crush: 4
    speed: slow
    traits: [wary, climbable, grudges, hungry]
    parts:
      eye: {health: 8, tender: 3}
      throwing_arm: {health: 10, armor: 1}
      legs: {health: 10}
    attacks:
      - {kind: stomp, range: 2, opening: 3, cooldown: 2, effect: {damage: 7, knockback: 2, quake: true}}
      - {kind: throw, part: throwing_arm, verb: hurls a boulder, range: 10, radius: 1, opening: 1, effect: {damage: 7, breaks: true}}
      - {kind: shot, without: throwing_arm, verb: kicks rubble, look: spray, range: 10, opening: 1, cooldown: 2, effect: {damage: 4}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 3, effect: [{damage: 5, quake: true}, {on: self, topple: 3}]}
  mammoth:
    extends: mammoth
    health: 90
    hide: 4
    crush: 4
    traits: [climbable, grudges, learns]
    parts:
      head: {health: 16, tender: 1}
      tusks: {health: 10, armor: 2}
      foreleg: {health: 8, armor: 2}
      hind_leg: {health: 8, armor: 2}
      harness: {health: 6}
      heart: {tender: 6}
    attacks:
      - {kind: charge, arc: front, part: foreleg, range: 9, opening: 4, cooldown: 4, then: kick, effect: {damage: 7, knockback: 2, breaks: true}}
      - {kind: sweep, arc: front, part: tusks, verb: gores, range: 2, opening: 2, cooldown: 2, then: trample, effect: {damage: 6, knockback: 2}}
      - {id: kick, kind: sweep, arc: back, part: hind_leg, verb: kicks, look: thrust, range: 2, opening: 2, cooldown: 3, effect: {damage: 6, knockback: 3}}
      - {kind: breath, arc: front, without: tusks, verb: trumpets, look: roar, range: 6, opening: 1, cooldown: 3, effect: {damage: 3, knockback: 3, quake: true}}
      - {id: trample, kind: stomp, verb: tramples, range: 2, opening: 3, cooldown: 3, effect: {damage: 4, knockback: 1, quake: true}}
      - {kind: throw, verb: flings a stone, range: 10, opening: 0, cooldown: 5, effect: {damage: 3}}
      - {kind: swat, verb: swings its trunk at you, cooldown: 7, effect: {damage: 4}}
      - {kind: scrape, cooldown: 7, effect: {damage: 5, knockback: 1}}
      - {kind: shake, windup: 2, cooldown: 7, effect: {damage: 4, knockback: 1}}
      - {kind: roll, range: 2, windup: 2, effect: {damage: 6, knockback: 1}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 4, quake: true}, {on: self, topple: 4}]}
    spell: null
    rage: null
    retreats: null
    rivals: [cyclops]
props:
  ballista:
    extends: ballista
    triggers:
      - {when: shoved, verb: fires, do: [{on: ahead, length: 9, damage: 9}, {spent: true}]}
