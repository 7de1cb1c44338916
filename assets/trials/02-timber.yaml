# yaml-language-server: $schema=../schemas/scenario.json
name: Timber
trial:
  goal: Kill the ogre, unhurt.
  par: 3
  kill: [ogre]
  unhurt: true
  hint: "A pillar falls straight away from you. Get to its west side, and step into it."
  moral: "Your blade is the worst way to kill a giant. In each room, look first for something to shove."
  prompts:
    - {say: "Your blade barely cuts a giant's hide, but a pillar falls away from whoever steps into it. Get behind it. Never end a turn on stripes."}
    - after: 2
      say: "Point at a move to see all that will come of it, or press {look_first} to have keys show you first. Then step into the pillar."
      pad: "Pick a direction to see all that will come of it. Then step into the pillar."
      touch: "Tap the pillar to see all that will come of a shove. Then tap it again."
floor_kind: cellars
map: |
  ###T####T###
  #..........#
  #..........#
  #..........#
  #..@.......#
  #..........#
  ############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: pillar, at: [4, 2]}
  - {kind: ogre, at: [8, 2], health: 10}
steps: [wait]

# The numbers that the par depends on.
creatures:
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
props:
  pillar:
    extends: pillar
    triggers:
      - {when: disturbed, verb: topples, do: [{on: ahead, length: 4, damage: 8, topple: 5}, {quake: true, spent: true}]}
