# yaml-language-server: $schema=../schemas/content.json
# What grows in the Wildwood, and what falls there. docs/props.md lists the keys.
gives_way: true

props:
  springcap:
    description: Bump it, and come down on whatever is beyond. It is good for three leaps.
    glyph: "7"
    color: "#ff7a8a"
    health: 24
    light: "#583040"
    traits: [fixed]
    triggers:
      - {when: shoved, verb: springs, do: [{on: other, fling: 5}, {on: self, damage: 8}]}

  dead_tree:
    description: One shove loosens it. Save the second until something is in line.
    glyph: "/"
    color: "#c8b090"
    wooden: true
    health: 30
    traits: [fixed]
    triggers:
      - {when: shoved, unless: wounded, verb: groans and leans, do: {on: self, damage: 15}}
      - {when: shoved, if: wounded, verb: falls, do: [{on: ahead, length: 5, damage: 5, topple: 5}, {quake: true, spent: true}]}
      - {when: hurt, if: marked, verb: falls, do: [{on: ahead, length: 5, damage: 5, topple: 5}, {quake: true, spent: true}]}

  hive:
    description: Roll it nearer to them than to you.
    glyph: "6"
    color: "#f0c050"
    traits: [flammable]
    triggers:
      - when: shoved
        verb: rolls and splits
        do: [{roll: 4}, {radius: 1, raise: honey, turns: 30}, {spent: true}, {summon: swarm}]
      - {when: hurt, verb: splits, do: [{radius: 1, raise: honey, turns: 30}, {spent: true}, {summon: swarm}]}

  honey_pot:
    description: A giant that gets its head in this thinks of nothing else.
    glyph: "5"
    color: "#ffb030"
    traits: [bait]
    triggers:
      - {when: hurt, if: large, verb: spills, do: [{on: other, stun: 4}, {radius: 1, raise: honey, turns: 30}, {spent: true}]}
      - {when: hurt, unless: large, verb: spills, do: [{radius: 1, raise: honey, turns: 30}, {spent: true}]}

  falling_bough:
    description: Step away from the giant, and it lands between you.
    glyph: "="
    color: "#b08858"
    traits: [overhead]
    attacks:
      - {kind: stomp, verb: lands, look: slam, range: 0, fatal: true, effect: {damage: 5, place: log}}

  falling_branches:
    name: deadfall
    description: The roots in the roof are letting go.
    glyph: ":"
    color: "#b08858"
    traits: [overhead]
    attacks:
      - {kind: stomp, verb: clatters down, look: slam, range: 0, fatal: true, effect: {damage: 4}}

  log:
    description: It rolls well, and takes the legs from under things.
    glyph: "="
    color: "#b08858"
    wooden: true
    health: 1
    traits: [fixed]
    triggers:
      - {when: shoved, verb: rolls, do: [{roll: 6}, {on: ahead, length: 1, damage: 4, topple: 2}, {spent: true}]}

terrain:
  bramble:
    name: brambles
    description: Giants wade through. You had better go round, or bring a light.
    glyph: "&"
    symbol: "}"
    color: "#b0588a"
    ground: floor
    burns: 1
    kindles_into: blaze
  honey:
    description: Nothing charges or dodges out of this.
    glyph: "~"
    symbol: "{"
    color: "#f0a828"
    ground: floor
    yields: {weight: 1, into: floor, hold: 2}
  dam:
    name: beaver's dam
    glyph: "#"
    symbol: "("
    color: "#b08858"
    ground: wall
    breaks_into: floor
    stands_alone: true
