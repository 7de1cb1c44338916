# yaml-language-server: $schema=../schemas/content.json
# What a room offers to turn against a giant. docs/props.md lists the keys.
gives_way: true

# What reaches far answers only to a shove, so that nothing strikes from out of sight.
props:
  powder_keg:
    description: Kick it at something, and count to two.
    glyph: "8"
    color: "#e0703a"
    traits: [flammable]
    attacks:
      - {id: blast, kind: stomp, verb: explodes, range: 2, fatal: true, effect: {damage: 7, breaks: true, quake: true}}
    triggers:
      - {when: shoved, do: [{roll: 2}, {begin: blast}]}
      - {when: hurt, verb: explodes, do: [{radius: 2, damage: 7, breaks: true}, {quake: true, spent: true}]}

  pillar:
    description: It is only standing out of habit.
    glyph: I
    color: "#d8d0e0"
    traits: [fixed]
    triggers:
      - {when: disturbed, verb: topples, do: [{on: ahead, length: 4, damage: 8, topple: 5}, {quake: true, spent: true}]}

  boulder:
    description: Round, and tired of sitting there.
    glyph: "0"
    color: "#b8b4c4"
    traits: [fixed]
    triggers:
      - when: shoved
        verb: rolls
        do: [{roll: 10}, {on: ahead, length: 3, damage: 10, knockback: 3}, {quake: true, spent: true}]

  brazier:
    description: Best tipped toward something that burns.
    glyph: U
    color: "#ff9a3a"
    light: "#ffb068"
    traits: [fixed]
    triggers:
      - {when: disturbed, verb: tips over, do: [{on: ahead, length: 3, damage: 2, raise: blaze, turns: 8}, {spent: true}]}

  oil_barrel:
    description: Harmless, until somebody brings a light.
    glyph: "6"
    color: "#7a8ab4"
    traits: [flammable]
    triggers:
      - {when: shoved, verb: rolls and bursts, do: [{roll: 2}, {radius: 2, raise: oil, turns: 200}, {spent: true}]}
      - {when: hurt, verb: bursts, do: [{radius: 2, raise: oil, turns: 200}, {spent: true}]}

  bell:
    description: Giants cannot bear the sound, and come to stop it.
    glyph: "9"
    color: "#f0c850"
    health: 7
    traits: [fixed]
    triggers:
      - {when: shoved, verb: tolls, do: [{radius: 10, lure: 5}, {quake: true}, {on: self, damage: 3}]}
      - {when: hurt, verb: clangs, if: marked, do: {quake: true}}

  meat:
    name: haunch of meat
    description: Shove it to where you would like a giant to stand.
    glyph: "%"
    color: "#e07a7a"
    health: 6
    traits: [bait]

  stalactite:
    description: One good crash away from the floor.
    glyph: v
    color: "#b4c8d8"
    traits: [overhead]
    attacks:
      - {id: fall, kind: stomp, verb: falls, look: slam, fatal: true, effect: {damage: 4}}
    triggers:
      - {when: shaken, do: {begin: fall}}

  hanging_cage:
    description: The chain is mostly rust.
    glyph: "7"
    color: "#a4a8b8"
    traits: [overhead]
    attacks:
      - {id: fall, kind: stomp, verb: drops, look: slam, fatal: true, effect: {damage: 3, stun: 3, hold: 6}}
    triggers:
      - {when: shaken, do: {begin: fall}}

  falling_rock:
    description: Step away from the giant, and it lands between you.
    glyph: "0"
    color: "#c8a890"
    traits: [overhead]
    attacks:
      - {kind: stomp, verb: lands, look: slam, range: 0, fatal: true, effect: {damage: 5, place: rock}}

  falling_stones:
    name: rockfall
    description: The roof will not stand much more of this.
    glyph: ":"
    color: "#c8a890"
    traits: [overhead]
    attacks:
      - {kind: stomp, verb: rattles down, look: slam, range: 0, fatal: true, effect: {damage: 4}}

  rock:
    description: What a giant brings down can be sent back.
    glyph: "0"
    color: "#c8a890"
    health: 1
    traits: [fixed]
    triggers:
      - {when: shoved, verb: rolls, do: [{roll: 6}, {on: ahead, length: 1, damage: 6}, {spent: true}]}

  sluice:
    description: The small cannot strike while they swim, and nothing burns in it.
    glyph: "5"
    color: "#5fb0e6"
    traits: [fixed]
    triggers:
      - when: disturbed
        verb: bursts open
        do: [{on: ahead, length: 3, knockback: 4}, {radius: 2, raise: water, turns: 25}, {spent: true}]

  ballista:
    description: One bolt, and it goes through everything.
    glyph: "4"
    color: "#c89a5a"
    traits: [fixed]
    triggers:
      - {when: shoved, verb: fires, do: [{on: ahead, length: 9, damage: 9}, {spent: true}]}

  frost_urn:
    description: What is in it has been cold for a very long time.
    glyph: u
    color: "#aee6ff"
    light: "#406890"
    triggers:
      - {when: shoved, verb: slides and shatters, do: [{roll: 3}, {radius: 1, damage: 2, raise: ice, turns: 40}, {spent: true}]}
      - {when: hurt, verb: shatters, do: [{radius: 1, damage: 2, raise: ice, turns: 40}, {spent: true}]}

  puffball:
    description: Kick it, and do not follow.
    glyph: "3"
    color: "#e6dca0"
    traits: [flammable]
    triggers:
      - {when: shoved, verb: rolls and bursts, do: [{roll: 2}, {radius: 2, stun: 4}, {spent: true}]}
      - {when: hurt, verb: bursts, do: [{radius: 2, stun: 4}, {spent: true}]}

  kennel:
    description: Whatever is in there has a grudge against its keepers.
    glyph: "2"
    color: "#c8a070"
    traits: [fixed]
    triggers:
      - {when: disturbed, verb: breaks open, do: [{spent: true}, {summon: hound}]}

creatures:
  hound:
    description: It will not take the stairs, but until then it is yours.
    glyph: d
    color: "#e0b070"
    health: 6
    damage: 2
    side: hero
    speed: fast

terrain:
  tall_grass: {glyph: '"', symbol: '\', color: "#b4b04a", ground: floor, hides: true, kindles_into: blaze}
  oil: {glyph: "~", symbol: "]", color: "#6a5a8a", ground: floor, kindles_into: blaze}
  blaze:
    glyph: ";"
    symbol: "<"
    color: "#ffc040"
    ground: floor
    burns: 3
    scorches: true
    ignites: true
    light: "#98744c"
  ice:
    glyph: "."
    symbol: "1"
    color: "#bfeaff"
    ground: floor
    slippery: true
    yields: {weight: 4, into: floor, damage: 2, topple: 2}
  rope:
    name: trip rope
    glyph: "-"
    symbol: "*"
    color: "#d8b878"
    ground: floor
    yields: {weight: 3, into: floor, damage: 3, topple: 3}
