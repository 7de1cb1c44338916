# yaml-language-server: $schema=../schemas/scenario.json
name: The Bigger They Are
trial:
  goal: Kill the Colossus and both orcs, unhurt.
  par: 7
  kill: [colossus, orc]
  unhurt: true
  hint: "Its masonry can set off the keg, and the keg the pillar. Keep the bolt until the heart is bare."
floor_kind: sanctum
map: |
  ###T#######T###
  #....@___.....#
  #.....___.....#
  #....._._.....#
  #.....___.....#
  #.....___.....#
  #.....___.....#
  #.....___.....#
  ###############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: orc, at: [1, 1]}
  - {kind: orc, at: [5, 2]}
  - {kind: colossus, at: [9, 2], health: 34}
  - {kind: powder_keg, at: [5, 3]}
  - {kind: pillar, at: [7, 3]}
  - {kind: ballista, at: [3, 4]}

# The numbers that the par depends on.
creatures:
  orc:
    extends: orc
    health: 6
    damage: 1
    traits: [opens_doors]
    attacks:
      - {kind: sweep, verb: chops, opening: 2, cooldown: 1, effect: {damage: 2}}
  colossus:
    extends: colossus
    health: 140
    hide: 8
    crush: 8
    speed: slow
    traits: [smashes, climbable, grudges, learns, keeps_size]
    parts:
      crown: {health: 14, tender: 2}
      breastplate: {health: 8}
      heart: {tender: 8}
      west_arm: {health: 18, armor: 3}
      east_arm: {health: 18, armor: 3}
      ankle_rune: {health: 12, armor: 1}
    attacks:
      - {kind: stomp, range: 2, opening: 3, cooldown: 2, then: fist, effect: {damage: 9, knockback: 3, quake: true}}
      - {id: fist, cued: true, kind: breath, part: east_arm, verb: brings its fist down, look: slam, range: 5, opening: 4, effect: {damage: 9}}
      - {kind: throw, part: west_arm, verb: hurls masonry, range: 11, radius: 1, opening: 0, cooldown: 2, effect: {damage: 7, breaks: true}}
      - {kind: shot, without: west_arm, verb: glares, look: beam, range: 12, opening: 1, cooldown: 1, effect: {damage: 7}}
      - {kind: swat, verb: slaps at you, cooldown: 6, effect: {damage: 6}}
      - {kind: shake, windup: 2, cooldown: 8, effect: {damage: 5, knockback: 1}}
      - {kind: roll, verb: throws itself down, range: 2, windup: 2, effect: {damage: 8, knockback: 1, quake: true}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 3, effect: [{damage: 6, quake: true}, {on: self, topple: 4}]}
    spell: null
    rage: null
    phase: null
props:
  powder_keg:
    extends: powder_keg
    attacks:
      - {id: blast, kind: stomp, verb: explodes, range: 2, fatal: true, effect: {damage: 7, breaks: true, quake: true}}
    triggers:
      - {when: shoved, do: [{roll: 2}, {begin: blast}]}
      - {when: hurt, verb: explodes, do: [{radius: 2, damage: 7, breaks: true}, {quake: true, spent: true}]}
  pillar:
    extends: pillar
    triggers:
      - {when: disturbed, verb: topples, do: [{on: ahead, length: 4, damage: 8, topple: 5}, {quake: true, spent: true}]}
  ballista:
    extends: ballista
    triggers:
      - {when: shoved, verb: fires, do: [{on: ahead, length: 9, damage: 9}, {spent: true}]}
