# yaml-language-server: $schema=../schemas/scenario.json
name: Nerve
trial:
  goal: Kill the goblin and reach the stairs, unhurt.
  par: 4
  kill: [goblin]
  escape: true
  unhurt: true
  hint: "Dive first: the dodge wins back the nerve for a taunt. Aim that at the goblin."
  moral: "That is all you need. In a run, {explore} explores, {stairs} makes for the stairs, and items are in your pack. Nothing heals with time, so dodge."
  prompts:
    - say: "Skills cost nerve ◆. Press {first_skill} and then {confirm} to dive between its legs, and out of the stripes."
      touch: "Skills cost nerve ◆. Tap Dive twice and then Do it, to dive between its legs and out of the stripes."
    - {after: 1, say: "Make for the stairs. If the goblin still lives, {undo} takes turns back."}
    - after: 1
      when: ready
      say: "Dodging won your nerve back. Press {second_skill} to taunt, aim at the goblin with {look} or the mouse, and press Enter."
      pad: "Dodging won your nerve back. Press {second_skill} to taunt, aim at the goblin with {look}, and press {confirm}."
      touch: "Dodging won your nerve back. Tap Taunt twice, and then the goblin."
floor_kind: barracks
map: |
  ###T######T###
  #...###...__.#
  #...@.....___#
  #........>___#
  #...###...___#
  ##############
player: {health: 10, sight: 16, skills: [dive, taunt], nerve: 2}
spawn:
  - {kind: goblin, at: [12, 1]}
  - {kind: ogre, at: [5, 2]}
steps: [wait]

# The numbers that the par depends on.
creatures:
  goblin:
    extends: goblin
    health: 2
    damage: 1
    traits: [opens_doors]
  ogre:
    extends: ogre
    health: 25
    hide: 3
    crush: 2
    traits: [climbable, grudges, learns, hungry]
    parts:
      head: {health: 13, tender: 2}
      club: {health: 6}
    attacks:
      - {kind: sweep, part: club, verb: swings its club, opening: 2, cooldown: 6, then: smash, effect: {damage: 3, knockback: 1}}
      - {id: smash, cued: true, kind: shot, part: club, verb: brings its club down, range: 3, opening: 2, effect: {damage: 3, quake: true}}
      - {kind: stomp, verb: bellows, look: roar, range: 2, opening: 1, cooldown: 7, effect: {damage: 1, knockback: 2, quake: true}}
      - {kind: throw, without: club, verb: throws a goblin, range: 8, opening: 0, cooldown: 6, effect: {damage: 2, summon: goblin}}
      - {kind: stomp, without: club, verb: stamps, opening: 1, then: barge, effect: {damage: 2, knockback: 1}}
      - {id: barge, cued: true, kind: charge, verb: barges, range: 4, opening: 3, effect: {damage: 3, knockback: 1}}
      - {kind: throw, verb: throws a rock, range: 8, opening: 0, cooldown: 3, effect: {damage: 2}}
    retreats: null
