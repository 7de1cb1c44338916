# yaml-language-server: $schema=../schemas/scenario.json
name: Special Delivery
trial:
  goal: Kill the troll and the archer, unhurt.
  par: 5
  kill: [troll, archer]
  unhurt: true
  hint: "A keg needs no fuse if someone hits it. Set it between them, just as the troll is about to attack that way."
floor_kind: grottoes
map: |
  ###T####T###
  #..........#
  #..........#
  #..@.......#
  #..........#
  #..........#
  ############
player: {hero: tinker, health: 10, sight: 16, skills: [set_keg], nerve: 2}
spawn:
  - {kind: troll, at: [6, 1], health: 7}
  - {kind: archer, at: [8, 5]}
steps: [wait]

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
  archer:
    extends: archer
    health: 3
    traits: [opens_doors]
    attacks:
      - {kind: shot, range: 7, windup: 2, opening: 1, effect: {damage: 2}}
