# yaml-language-server: $schema=../schemas/scenario.json
name: Dominoes
trial:
  goal: Kill the troll.
  par: 3
  kill: [troll]
  hint: "A keg's blast topples pillars away from the keg. Which keg has a pillar between it and the troll? Pillars fall diagonally too."
floor_kind: grottoes
map: |
  ###T######T###
  #....___.....#
  #....___.....#
  #....___.....#
  #....___.....#
  #.@..___.....#
  #....___.....#
  #....___.....#
  ##############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: pillar, at: [10, 1]}
  - {kind: powder_keg, at: [8, 2]}
  - {kind: pillar, at: [4, 3]}
  - {kind: pillar, at: [9, 3]}
  - {kind: troll, at: [11, 5], health: 8, asleep: true}
  - {kind: pillar, at: [4, 6]}
  - {kind: powder_keg, at: [8, 6]}
  - {kind: pillar, at: [9, 7]}

# The numbers that the par depends on.
creatures:
  troll:
    extends: troll
    health: 32
    hide: 3
    crush: 2
    traits: [opens_doors, wary, climbable, grudges, learns, hungry]
    parts:
      mossy_head: {health: 12, tender: 1}
      arms: {health: 8, armor: 1}
    attacks:
      - {kind: sweep, part: arms, verb: claws, opening: 1, cooldown: 3, then: grab, effect: {damage: 4}}
      - {kind: breath, verb: belches, range: 4, opening: 1, cooldown: 7, effect: {damage: 2, raise: venom, turns: 5}}
      - {id: grab, kind: shot, part: arms, verb: grabs, range: 4, opening: 1, effect: {damage: 3, pull: true}}
      - {kind: throw, without: arms, verb: leaps to bite, range: 3, radius: 1, opening: 2, cooldown: 2, effect: {damage: 6, blink: true}}
      - {kind: breath, without: arms, verb: retches, range: 8, opening: 0, cooldown: 5, effect: {damage: 2, raise: venom, turns: 6}}
    spell: null
    rage: null
    retreats: null
props:
  pillar:
    extends: pillar
    triggers:
      - {when: disturbed, verb: topples, do: [{on: ahead, length: 4, damage: 8, topple: 5}, {quake: true, spent: true}]}
  powder_keg:
    extends: powder_keg
    attacks:
      - {id: blast, kind: stomp, verb: explodes, range: 2, fatal: true, effect: {damage: 7, breaks: true, quake: true}}
    triggers:
      - {when: shoved, do: [{roll: 2}, {begin: blast}]}
      - {when: hurt, verb: explodes, do: [{radius: 2, damage: 7, breaks: true}, {quake: true, spent: true}]}
