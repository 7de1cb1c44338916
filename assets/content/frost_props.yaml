# yaml-language-server: $schema=../schemas/content.json
# What the Frost is made of. docs/props.md lists the keys.
gives_way: true

terrain:
  black_ice:
    description: It bears any weight, and stops nothing.
    glyph: "/"
    symbol: J
    color: "#58c8e0"
    ground: floor
    slippery: true
  thin_ice:
    description: It will bear you. Giants keep off it, when they can stop.
    glyph: "="
    symbol: H
    color: "#a8d4f0"
    ground: floor
    slippery: true
    breaks_into: water
    kindles_into: water
    yields: {weight: 4, into: water, damage: 2, topple: 3}
  snowdrift:
    description: Deep enough to crouch in, and soft enough to end a slide.
    glyph: '"'
    symbol: A
    color: "#f0f6ff"
    ground: floor
    hides: true
    breaks_into: floor
  ice_wall:
    name: wall of ice
    glyph: "#"
    symbol: Q
    color: "#a8e4ff"
    ground: wall
    breaks_into: floor
    stands_alone: true

props:
  ice_block:
    name: block of ice
    description: Good for two shoves. On ice it goes until something is in the way.
    glyph: "]"
    color: "#b8ecff"
    health: 4
    traits: [fixed, flammable]
    triggers:
      - {when: shoved, verb: slides, do: [{roll: 4}, {on: ahead, length: 1, damage: 4, stun: 3}, {on: self, damage: 2}]}

  frozen_cat:
    name: frozen sabrecat
    description: It was in the middle of a leap, and means to finish it.
    glyph: "["
    color: "#f0c888"
    health: 2
    traits: [fixed, flammable]
    triggers:
      - {when: shoved, verb: slides, do: [{roll: 4}, {on: ahead, length: 1, damage: 2}, {spent: true}]}
      - {when: died, verb: cracks open, do: {summon: sabrecat}}

  wight_ice:
    name: frozen wight
    description: The fingers are moving. Send it a long way off.
    glyph: "["
    color: "#90b0f0"
    health: 8
    traits: [fixed, flammable]
    triggers:
      - {when: shoved, verb: slides and shatters, do: [{roll: 6}, {on: ahead, length: 1, damage: 5}, {spent: true}]}
      - {when: turn, if: wounded, verb: stirs, do: [{spent: true}, {summon: rime_shade}]}
      - {when: turn, do: {damage: 1}}

  icicle:
    description: It pins down whatever it lands beside.
    glyph: v
    color: "#b8ecff"
    traits: [overhead]
    attacks:
      - {id: fall, kind: stomp, verb: falls, look: slam, fatal: true, effect: {damage: 3, hold: 3, breaks: true}}
    triggers:
      - {when: shaken, do: {begin: fall}}

  falling_ice:
    description: Step away from the giant, and it lands between you.
    glyph: "]"
    color: "#b8ecff"
    traits: [overhead]
    attacks:
      - {kind: stomp, verb: lands, look: slam, range: 0, fatal: true, effect: {damage: 5, place: ice_block}}

  falling_lamp:
    description: It has burned up there since he was crowned, and lands still alight.
    glyph: U
    color: "#ff9a3a"
    traits: [overhead]
    attacks:
      - {kind: stomp, verb: lands, look: slam, range: 0, fatal: true, effect: {damage: 5, place: brazier}}

  falling_icicles:
    name: shower of icicles
    description: The glacier will not stand much more of this.
    glyph: ":"
    color: "#b8ecff"
    traits: [overhead]
    attacks:
      - {kind: stomp, verb: rattles down, look: slam, range: 0, fatal: true, effect: {damage: 4}}
