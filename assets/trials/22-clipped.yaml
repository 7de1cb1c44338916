# yaml-language-server: $schema=../schemas/scenario.json
name: Clipped
trial:
  goal: Kill the drake and reach the stairs, unhurt.
  par: 5
  kill: [drake]
  escape: true
  unhurt: true
  hint: "With no wings it falls, and its rider is thrown clear. One stab is enough, if it then snaps at its own wing."
floor_kind: rift
map: |
  ###T####T###
  #...____...#
  #...____...#
  #...____>..#
  #...____...#
  #..@____...#
  ############
player: {hero: climber, health: 10, sight: 16, skills: [hook], nerve: 2}
spawn:
  - {kind: drake, at: [5, 2]}
steps: [wait]

# The numbers that the par depends on.
creatures:
  drake:
    extends: drake
    health: 64
    hide: 5
    crush: 3
    traits: [climbable, grudges, learns, hungry]
    parts:
      wings: {health: 9}
      head: {health: 18, tender: 3}
      tail: {health: 12, armor: 3}
    attacks:
      - {kind: breath, part: head, verb: breathes fire, range: 8, opening: 2, cooldown: 4, then: swoop, effect: {damage: 7, raise: fire, turns: 7}}
      - {kind: sweep, part: tail, verb: lashes its tail, range: 2, opening: 1, cooldown: 2, then: bite, effect: {damage: 6, knockback: 2}}
      - {id: swoop, kind: charge, part: wings, verb: swoops, range: 7, opening: 3, cooldown: 5, effect: {damage: 6, knockback: 2}}
      - {kind: throw, without: head, verb: coughs embers, range: 8, radius: 1, opening: 1, cooldown: 3, effect: {damage: 4, raise: fire, turns: 4}}
      - {id: bite, kind: shot, verb: bites, range: 3, opening: 3, effect: {damage: 7}}
      - {kind: swat, verb: snaps at you, cooldown: 7, effect: {damage: 5}}
      - {kind: shake, cooldown: 7, effect: {damage: 5, knockback: 1}}
      - {kind: roll, windup: 2, effect: {damage: 6, knockback: 1}}
    spell: null
    rage: null
