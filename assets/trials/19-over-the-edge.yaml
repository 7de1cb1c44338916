# yaml-language-server: $schema=../schemas/scenario.json
name: Over the Edge
trial:
  goal: Kill the behemoth, unhurt.
  par: 5
  kill: [behemoth]
  unhurt: true
  hint: "Draw its charge along the edge and into the wall. Then climb to its horns, and goad it."
floor_kind: rift
map: |
  ###T######T###
  #.......@....#
  #............#
  #............#
  #.........___#
  #.........___#
  #.........___#
  #.........___#
  ##############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: behemoth, at: [1, 2]}
steps: [wait]

# The numbers that the par depends on.
creatures:
  behemoth:
    extends: behemoth
    health: 66
    hide: 4
    crush: 4
    traits: [smashes, climbable, grudges, learns]
    parts:
      hump: {tender: 3}
      horns: {health: 10}
      west_leg: {health: 8, armor: 2}
      east_leg: {health: 8, armor: 2}
    attacks:
      - {kind: charge, part: horns, range: 9, opening: 3, cooldown: 3, then: stomp, effect: {damage: 7, knockback: 2, breaks: true}}
      - {kind: throw, without: horns, verb: pounces, range: 6, radius: 1, opening: 3, cooldown: 3, effect: {damage: 6, blink: true, quake: true}}
      - {id: stomp, kind: stomp, opening: 2, then: maul, effect: {damage: 4, knockback: 1, quake: true}}
      - {id: maul, cued: true, kind: breath, part: west_leg, verb: mauls, look: slash, range: 3, opening: 2, effect: {damage: 6}}
      - {kind: swat, verb: claws at its back, cooldown: 7, effect: {damage: 4}}
      - {kind: scrape, cooldown: 7, effect: {damage: 5, knockback: 1}}
      - {kind: shake, cooldown: 7, effect: {damage: 4, knockback: 1}}
      - {kind: roll, windup: 2, effect: {damage: 6, knockback: 1}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 4, quake: true}, {on: self, topple: 3}]}
    spell: null
    rage: null
    retreats: null
