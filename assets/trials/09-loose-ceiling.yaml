# yaml-language-server: $schema=../schemas/scenario.json
name: Loose Ceiling
trial:
  goal: Kill the ettin, unhurt.
  par: 4
  kill: [ettin]
  unhurt: true
  hint: "Its stomp shakes the roof. Lead it to a place beside both shadows before it stomps."
  prompts:
    - say: "Point at a shadow to see where the stalactite would land."
      pad: "Press {look} and move to a shadow, to see where the stalactite would land."
      touch: "Tap a shadow to see where the stalactite would land."
floor_kind: grottoes
map: |
  ###T##T###
  #........#
  #........#
  #..@.....#
  #........#
  #........#
  #........#
  ##########
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: stalactite, at: [2, 2]}
  - {kind: stalactite, at: [2, 4]}
  - {kind: ettin, at: [5, 4], health: 10}
steps: [wait]

# The numbers that the par depends on.
creatures:
  ettin:
    extends: ettin
    health: 44
    hide: 3
    crush: 3
    traits: [smashes, climbable, grudges, learns, hungry]
    parts:
      west_head: {health: 8, tender: 2}
      east_head: {health: 8, tender: 1}
      legs: {health: 12, armor: 1}
    attacks:
      - {kind: stomp, opening: 2, cooldown: 4, then: club, effect: {damage: 4, quake: true}}
      - {id: club, cued: true, kind: shot, verb: jabs, range: 3, opening: 1, effect: {damage: 4}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 3, quake: true}, {on: self, topple: 3}]}
    spell: null
    rage: null
props:
  stalactite:
    extends: stalactite
    attacks:
      - {id: fall, kind: stomp, verb: falls, look: slam, fatal: true, effect: {damage: 4}}
    triggers:
      - {when: shaken, do: {begin: fall}}
