# yaml-language-server: $schema=../schemas/scenario.json
name: Disarmed
trial:
  goal: Break the ogre's club, unhurt.
  par: 4
  break: [club]
  unhurt: true
  hint: "Dodge north-east and then east. That leaves you over the club while it is stunned."
  moral: "A broken part takes its attacks with it, and may bring new ones. A giant's card says which."
  prompts:
    - say: "A giant has parts, and the pips are their health. Point at it, or press {look}, to see them. You strike the cell that you step into."
      pad: "A giant has parts, and the pips are their health. Press {look} to see them. You strike the cell that you step into."
      touch: "A giant has parts, and the pips are their health. Tap one to see it. You strike the cell that you step into."
    - {after: 1, when: marked, say: "Giants follow one blow with another. Keep dodging toward its club, on the east side."}
    - {when: open, say: "Now strike the club. Its head is high ▲, and out of your reach from the ground."}
floor_kind: cellars
map: |
  ###T###T###
  #.........#
  #.........#
  #...@.....#
  #.........#
  #.........#
  #.........#
  ###########
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: ogre, at: [5, 3]}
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
