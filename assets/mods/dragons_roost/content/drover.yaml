# yaml-language-server: $schema=../../../schemas/content.json
creatures:
  drover:
    description: Fights with a rope and half a ton of beef. Stay out from in front of it.
    glyph: "@"
    color: "#7fb8f0"
    health: 10
    damage: 2
    traits: [playable, opens_doors]
    skills: [lasso, call_ox]

  ox:
    description: It is on your side, but it does not look where it is going.
    glyph: O
    color: "#e8dcc4"
    size: 2x2
    faces: east
    side: hero
    health: 12
    attacks:
      - {kind: charge, range: 6, opening: 1, cooldown: 5, effect: {damage: 4, knockback: 2}}
      - {kind: sweep, verb: gores, opening: 1, effect: {damage: 2}}

skills:
  lasso:
    description: Hauls a small foe to you, or you to a giant, and ties its feet.
    glyph: "&"
    nerve: 1
    needs: footing
    use: {aim: creature, range: 5, effect: {pull: true, hold: 3}}
  call_ox:
    name: call ox
    description: An ox comes, and stays until the stairs.
    glyph: O
    themes: [allies]
    nerve: 3
    use: {effect: {summon: ox}}

items:
  cowbell:
    summary: Dodge a giant, and an ox comes running.
    glyph: $
    color: "#e0b050"
    role: relic # which is all it takes for great beasts to offer it
    themes: [dodging, allies]
    per_floor: 1
    triggers: [{when: dodged, if: large, verb: clanks, do: {summon: ox}}]
