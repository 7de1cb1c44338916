# yaml-language-server: $schema=../schemas/scenario.json
name: Not My Fight
trial:
  goal: Kill both archers, unhurt.
  par: 6
  kill: [archer]
  unhurt: true
  hint: "A giant turns on whatever hurts it. Be behind its eye when an archer takes aim."
floor_kind: barracks
map: |
  ###T######T###
  #.......___..#
  #..@....___..#
  #.......___..#
  #.......___..#
  #.......___..#
  #.......___..#
  ##############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: cyclops, at: [5, 4]}
  - {kind: archer, at: [11, 4]}
  - {kind: archer, at: [12, 6]}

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
  archer:
    extends: archer
    health: 3
    traits: [opens_doors]
    attacks:
      - {kind: shot, range: 7, windup: 2, opening: 1, effect: {damage: 2}}
