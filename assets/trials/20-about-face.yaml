# yaml-language-server: $schema=../schemas/scenario.json
name: About Face
trial:
  goal: Break the mammoth's hind leg, unhurt.
  par: 4
  break: [hind_leg]
  unhurt: true
  hint: "When it turns, its legs change places. Make it turn, and give it something else to do than turn back."
floor_kind: barracks
map: |
  ###T####T###
  #XX......XX#
  #XX......XX#
  #XX......XX#
  #XX......XX#
  #..X....X..#
  #..........#
  #..0.@.....#
  #..........#
  ############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: mammoth, at: [3, 1], facing: w}
  - {kind: ballista, at: [4, 6]}
steps: [wait]

# The numbers that the par depends on.
creatures:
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
      hind_leg: {health: 7, armor: 2}
      harness: {health: 6}
      heart: {tender: 6}
    attacks:
      - {kind: sweep, arc: front, part: tusks, verb: gores, range: 2, opening: 2, cooldown: 2, then: trample, effect: {damage: 6, knockback: 2}}
      - {id: kick, kind: sweep, arc: back, part: hind_leg, verb: kicks, look: thrust, range: 2, opening: 2, cooldown: 3, effect: {damage: 6, knockback: 3}}
      - {id: trample, kind: stomp, verb: tramples, range: 2, opening: 3, cooldown: 3, effect: {damage: 4, knockback: 1, quake: true}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 4, quake: true}, {on: self, topple: 4}]}
    spell: null
    rage: null
    retreats: null
props:
  ballista:
    extends: ballista
    triggers:
      - {when: shoved, verb: fires, do: [{on: ahead, length: 9, damage: 9}, {spent: true}]}
