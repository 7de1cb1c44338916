# yaml-language-server: $schema=../../../schemas/content.json
creatures:
  brood_spider:
    description: Burst her sac, or kick her eggs back at her.
    glyph: X
    color: "#b48ae0"
    blood: "#484c38"
    size: 2x2
    faces: west
    health: 20
    hide: 2
    traits: [climbable]
    parts:
      sac: {cells: [[1, 0], [1, 1]], health: 6, tender: 1, broken: {stun: 2}}
    spell: {every: 7, part: sac, effect: {on: other, place: spider_egg}} # beside her foe
    attacks:
      - {kind: throw, verb: spits a web, range: 5, radius: 1, opening: 0, cooldown: 8, effect: {hold: 2}}
      - {kind: sweep, arc: front, verb: bites, effect: {damage: 3}}

  spiderling:
    description: It is born hungry.
    sprite: spider # borrowed from the game's own
    glyph: x
    color: "#e8dcf4"
    blood: "#484c38"
    size: tiny
    health: 1
    damage: 1

props:
  spider_egg:
    description: It is about to hatch. Kicked, it bursts over whatever it meets.
    glyph: "o"
    color: "#e8f0d0"
    health: 6
    traits: [fixed, flammable]
    triggers:
      - {when: shoved, verb: rolls and bursts, do: [{roll: 6}, {on: ahead, length: 1, damage: 4, stun: 3}, {spent: true}]}
      # Its health is a clock: it loses 1 a turn, and hatches at half.
      - {when: turn, if: wounded, verb: hatches, do: [{spent: true}, {summon: spiderling}, {summon: spiderling}]}
      - {when: turn, do: {damage: 1}}
