# yaml-language-server: $schema=../../../schemas/content.json
creatures:
  dragon:
    description: It is slow to come round, and cannot resist an ox. Mind what is under it when the wing goes.
    glyph: D
    color: "#4fc08a"
    size: 4x3
    faces: west # so it must spend a turn to come round
    moves: fly
    health: 72
    hide: 5
    sight: 10
    crush: 3
    carcass: 6
    traits: [climbable, grudges, learns, hungry]
    rivals: [ox]
    parts:
      head: {cells: [[0, 0], [0, 1]], traits: [high, head], health: 20, tender: 2, trophy: drake_breath}
      wing: {cells: [[2, 0], [3, 0], [2, 1]], traits: [high, handhold], health: 14, leaves: [grounded], broken: {topple: 3}}
      tail: {cells: [[3, 1], [3, 2]], traits: [thick], health: 8, armor: 1}
    rage: {after: 10, every: 4, drops: [falling_rock, falling_stones]}
    attacks: # the first that is ready and would reach
      - {kind: breath, arc: front, part: head, verb: breathes fire, range: 6, cooldown: 5, effect: {damage: 5, raise: fire, turns: 4}}
      - {kind: sweep, arc: back, part: tail, verb: lashes its tail, range: 2, opening: 1, cooldown: 3, effect: {damage: 4, knockback: 2}}
      - {id: swoop, kind: charge, arc: front, part: wing, verb: swoops, range: 8, opening: 3, cooldown: 4, effect: {damage: 5, knockback: 1}}
      - {id: gust, kind: stomp, part: wing, verb: beats its wings, look: roar, range: 2, opening: 1, cooldown: 5, effect: {damage: 2, knockback: 2}}
      - {kind: stomp, without: wing, verb: stamps, cooldown: 3, effect: {damage: 4, quake: true}}
      - {id: bite, kind: shot, arc: front, verb: bites, range: 3, effect: {damage: 5}}
      - {kind: throw, verb: spits a coal, range: 9, opening: 0, cooldown: 4, effect: {damage: 3, raise: fire, turns: 2}}
      - {kind: swat, verb: snaps at you, cooldown: 7, effect: {damage: 4}}
      - {kind: shake, cooldown: 7, effect: {damage: 3, knockback: 1}}
      - {kind: roll, windup: 2, effect: {damage: 5, knockback: 1}}
