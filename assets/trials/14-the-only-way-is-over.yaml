# yaml-language-server: $schema=../schemas/scenario.json
name: The Only Way Is Over
trial:
  goal: Reach the stairs, unhurt.
  par: 5
  escape: true
  unhurt: true
  hint: "There is no way round. String the rope in its way, and walk across its back."
floor_kind: cisterns
map: |
  ###T#T###
  #.......#
  #..>...@#
  #########
player: {hero: tinker, health: 10, sight: 16, skills: [trip_rope], nerve: 2}
spawn:
  - {kind: ettin, at: [4, 1]}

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
