# yaml-language-server: $schema=../schemas/content.json
gives_way: true

creatures:
  mammoth:
    name: siege mammoth
    description: It was bred to go forward, and hates a cyclops more than it hates you.
    glyph: M
    color: "#b07850"
    size: 6x4
    faces: west
    health: 119
    hide: 6
    sight: 12
    crush: 4
    carcass: 8
    traits: [climbable, grudges, learns]
    rivals: [cyclops]
    retreats: 2
    parts:
      head: {cells: [[0, 0], [1, 0], [0, 1], [1, 1]], traits: [high, head], health: 16, tender: 1, leaves: [blind]}
      tusks: {cells: [[0, 2], [1, 2], [0, 3]], traits: [thick], health: 10, armor: 2, trophy: mammoth_tusk}
      foreleg: {cells: [[2, 2], [2, 3]], traits: [thick], health: 8, armor: 2, leaves: [lame], broken: {begin: fall}}
      hind_leg: {cells: [[4, 2], [4, 3], [5, 3]], traits: [thick], health: 8, armor: 2, broken: {begin: fall}}
      harness: {cells: [[3, 0], [3, 1]], traits: [high, handhold], health: 6}
      heart: {cells: [[3, 2]], traits: [high], under: harness, tender: 6}
    spell: {every: 6, most: 3, part: harness, effect: {summon: orc}}
    rage: {after: 8, every: 4, least: 2, drops: [falling_rock, falling_stones]}
    attacks:
      - {kind: charge, arc: front, part: foreleg, range: 9, opening: 4, cooldown: 4, then: kick, effect: {damage: 8, knockback: 2, breaks: true}}
      - {kind: sweep, arc: front, part: tusks, verb: gores, range: 2, opening: 2, cooldown: 2, then: trample, effect: {damage: 7, knockback: 2}}
      - {id: kick, kind: sweep, arc: back, part: hind_leg, verb: kicks, look: thrust, range: 2, opening: 2, cooldown: 3, effect: {damage: 7, knockback: 3}}
      - {kind: breath, arc: front, without: tusks, verb: trumpets, look: roar, range: 6, opening: 1, cooldown: 3, effect: {damage: 4, knockback: 3, quake: true}}
      - {id: trample, kind: stomp, verb: tramples, range: 2, opening: 3, cooldown: 3, effect: {damage: 5, knockback: 1, quake: true}}
      - {kind: throw, verb: flings a stone, range: 10, opening: 0, cooldown: 5, effect: {damage: 4}}
      - {kind: swat, verb: swings its trunk at you, cooldown: 7, effect: {damage: 4}}
      - {kind: scrape, cooldown: 7, effect: {damage: 5, knockback: 1}}
      - {kind: shake, windup: 2, cooldown: 7, effect: {damage: 4, knockback: 1}}
      - {kind: roll, range: 2, windup: 2, effect: {damage: 6, knockback: 1}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 5, quake: true}, {on: self, topple: 4}]}
