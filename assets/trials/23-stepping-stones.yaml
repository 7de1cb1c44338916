# yaml-language-server: $schema=../schemas/scenario.json
name: Stepping Stones
trial:
  goal: Kill the orc and reach the stairs, unhurt.
  par: 6
  kill: [orc]
  escape: true
  unhurt: true
  hint: "You have the nerve for one leap, and need two. Each swat that you dodge pays for another."
floor_kind: rift
map: |
  ###T#######T###
  #...___...__.>#
  #@..___...__..#
  ###############
player: {hero: climber, health: 10, sight: 16, skills: [leap], nerve: 1}
spawn:
  - {kind: troll, at: [2, 1], asleep: true}
  - {kind: crab, at: [7, 1], asleep: true}
  - {kind: orc, at: [12, 2]}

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
  crab:
    extends: crab
    health: 32
    hide: 4
    crush: 3
    traits: [climbable, grudges, hungry]
    parts:
      claws: {health: 10, armor: 1}
      shell: {health: 6, armor: 3}
      soft_back: {tender: 4}
    attacks:
      - {kind: sweep, part: claws, verb: snaps, opening: 3, effect: {damage: 6}}
      - {kind: charge, without: claws, verb: scuttles, range: 5, opening: 2, effect: {damage: 4, knockback: 2}}
      - {kind: breath, verb: sprays brine, range: 8, opening: 1, cooldown: 5, effect: {damage: 2, knockback: 2}}
  orc:
    extends: orc
    health: 6
    damage: 1
    traits: [opens_doors]
    attacks:
      - {kind: sweep, verb: chops, opening: 2, cooldown: 1, effect: {damage: 2}}
