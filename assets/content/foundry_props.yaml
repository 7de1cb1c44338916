# yaml-language-server: $schema=../schemas/content.json
# What the Foundry is furnished with. docs/props.md lists the keys.
gives_way: true

terrain:
  rail:
    name: rails
    description: Whatever is pushed along them goes to the end of the line, you included.
    glyph: "="
    symbol: "["
    color: "#b8a898"
    ground: floor
    slippery: true
    track: true
  slag:
    name: molten slag
    description: It burns giants too, though nothing that was cast here, and lights any oil that reaches it.
    glyph: "~"
    symbol: "|"
    color: "#ff7828"
    ground: floor
    burns: 3
    scorches: true
    ignites: true
    light: "#985830"

props:
  ore_cart:
    description: It runs to the end of its rails, so wait until something is crossing them. Good for two crashes.
    glyph: "["
    color: "#c89868"
    health: 8
    traits: [fixed]
    triggers:
      - {when: shoved, verb: rattles off, do: [{roll: 1}, {on: ahead, length: 1, damage: 5, topple: 3}, {on: self, damage: 4}]}

  crucible:
    description: Full to the brim, and hung from a chain that runs to a winch.
    glyph: "7"
    color: "#ffa040"
    light: "#805030"
    traits: [overhead]
    attacks:
      - {id: pour, kind: stomp, verb: pours, look: slam, fatal: true, effect: {damage: 5, stun: 4, raise: slag, turns: 1}}
    triggers:
      - {when: shaken, do: {begin: pour}}

  winch:
    description: It tips every crucible within four cells. See who is under them first.
    glyph: "9"
    color: "#c0c4d0"
    traits: [fixed]
    triggers:
      - {when: shoved, verb: spins, do: {quake: true}}

  casting:
    name: hot casting
    description: When it has cooled, it will get up and march. Kick it back first.
    glyph: "]"
    color: "#ffb050"
    light: "#805030"
    health: 10
    traits: [fixed]
    triggers:
      - {when: shoved, verb: skids away, do: [{roll: 6}, {on: ahead, length: 1, damage: 5, stun: 5}, {spent: true}]}
      - {when: turn, if: wounded, verb: gets up, do: [{spent: true}, {summon: clockwork}]}
      - {when: turn, do: {damage: 1}}

  falling_slag:
    name: shower of slag
    description: The gutters overhead are running over.
    glyph: ":"
    color: "#ff7828"
    traits: [overhead]
    attacks:
      - {kind: stomp, verb: spatters down, look: slam, range: 0, fatal: true, effect: {damage: 4}}

items:
  furnace_ladle:
    name: furnace's ladle
    summary: Slings slag over a place, for 4 damage and 4 turns of burning ground.
    glyph: "("
    color: "#ff8828"
    use: {aim: cell, range: 6, radius: 1, effect: {damage: 4, raise: slag, turns: 4}}
