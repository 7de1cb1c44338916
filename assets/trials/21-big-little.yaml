# yaml-language-server: $schema=../schemas/scenario.json
name: Big Little
trial:
  goal: Kill the ogre and reach the stairs, unhurt.
  par: 7
  kill: [ogre]
  escape: true
  unhurt: true
  hint: "At its size you can shove it. Grow first and dodge after, or you will lack the nerve to shrink."
floor_kind: wormways
map: |
  ###T##T###
  #______###
  #______###
  #......###
  #......:>#
  #..0...###
  #.....@###
  ##########
player: {hero: changeling, health: 10, sight: 16, skills: [shift], nerve: 3}
spawn:
  - {kind: ogre, at: [4, 2]}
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
