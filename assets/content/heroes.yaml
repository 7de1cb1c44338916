# yaml-language-server: $schema=../schemas/content.json
# The first hero, `hero`, is in small_creatures.yaml. docs/definitions.md lists the keys.
gives_way: true

creatures:
  climber:
    description: Rides giants. The safest place in the room is on top of the worst thing in it.
    glyph: "@"
    color: "#7fe0c0"
    health: 7
    damage: 2
    traits: [playable, opens_doors]
    skills: [hook, leap]
    deed: {feat: ride_down}

  tinker:
    description: Sets traps, and ducks. Never fight in a room that you have not furnished yourself.
    glyph: "@"
    color: "#ffb060"
    health: 14
    damage: 2
    traits: [playable, opens_doors]
    skills: [set_keg, trip_rope]
    triggers: [{when: skill, do: {status: braced, turns: 3}}]
    deed: {feat: outwit}

  changeling:
    description: Grows, shrinks and throws foes about. Small is only a habit.
    glyph: "@"
    color: "#d6a0ff"
    health: 12
    damage: 2
    traits: [playable, opens_doors]
    skills: [shift, hurl]
    deed: {feat: break, times: 5}

skills:
  dive:
    description: Between a giant's legs, and out of the far side.
    glyph: "<"
    themes: [dodging]
    nerve: 1
    needs: footing
    use: {aim: creature, range: 1, effect: {dive: true}}
  taunt:
    description: Make a foe attack a place that you choose.
    glyph: "!"
    themes: [feuds]
    nerve: 2
    use: {aim: cell, range: 8, effect: {taunt: true}}
  hook:
    description: On to a giant, with no opening.
    glyph: "?"
    themes: [riding]
    nerve: 2
    use: {aim: creature, range: 3, effect: {mount: true}}
  leap:
    description: From your mount to another, or down on a foe.
    glyph: "^"
    nerve: 1
    needs: riding
    use: {aim: cell, range: 4, effect: {damage: 6, mount: true}}
  set_keg:
    name: keg
    description: A powder keg, to kick or to leave under a mark.
    glyph: "8"
    themes: [props]
    nerve: 2
    needs: footing
    use: {aim: cell, range: 3, effect: {place: powder_keg}}
  trip_rope:
    description: A line that topples the first giant to cross it.
    glyph: "-"
    themes: [falls]
    nerve: 1
    needs: footing
    use: {aim: line, range: 3, effect: {raise: rope, turns: 20}}
  shift:
    description: Large for a while; or, from large or with no room, tiny.
    glyph: "&"
    themes: [size]
    nerve: 2
    use: {effect: {shift: true, turns: 10}}
  hurl:
    description: While large, throw a small foe, a loose prop or a clod of earth.
    glyph: ")"
    themes: [shoving]
    nerve: 1
    needs: size
    use: {aim: cell, range: 6, effect: {hurl: 5}}
