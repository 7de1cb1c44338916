# yaml-language-server: $schema=../schemas/scenario.json
name: Take Cover
trial:
  goal: Kill the troll and the orc, unhurt.
  par: 4
  kill: [troll, orc]
  unhurt: true
  hint: "A prop stops a shot. Stand where the keg is between you and the archer, and deal with the orc while it aims."
floor_kind: wormways
map: |
  ###T#####T###
  #....___....#
  #....___....#
  #....___....#
  #.@..___....#
  #....___....#
  #....___....#
  #############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: archer, at: [9, 3]}
  - {kind: troll, at: [10, 3], health: 8, asleep: true}
  - {kind: orc, at: [1, 4]}
  - {kind: powder_keg, at: [8, 4]}

# The numbers that the par depends on.
creatures:
  archer:
    extends: archer
    health: 3
    traits: [opens_doors]
    attacks:
      - {kind: shot, range: 7, windup: 2, opening: 1, effect: {damage: 2}}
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
  orc:
    extends: orc
    health: 6
    damage: 1
    traits: [opens_doors]
    attacks:
      - {kind: sweep, verb: chops, opening: 2, cooldown: 1, effect: {damage: 2}}
props:
  powder_keg:
    extends: powder_keg
    attacks:
      - {id: blast, kind: stomp, verb: explodes, range: 2, fatal: true, effect: {damage: 7, breaks: true, quake: true}}
    triggers:
      - {when: shoved, do: [{roll: 2}, {begin: blast}]}
      - {when: hurt, verb: explodes, do: [{radius: 2, damage: 7, breaks: true}, {quake: true, spent: true}]}
