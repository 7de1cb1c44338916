# yaml-language-server: $schema=../schemas/content.json
# Changes that floors lay over their giants. docs/variants.md lists the keys.
gives_way: true

statuses:
  faded:
    description: Blows pass through it, but it can still be climbed.
    armor: 20
  fettered:
    description: The chain will hold until it is badly hurt.
    makes: [held]
    renewed: true

variants:
  # Is its opening worth a burn, or will you lead it to water first?
  burning:
    description: It trails fire, and rings itself with more when it misses. Water stops both.
    glyph: ";"
    color: "#ff6a20"
    depths: [2, 8]
    never: [swim, vines, icy]
    changes:
      triggers+:
        - {when: moved, unless: wet, do: {raise: fire, turns: 3}}
        - {when: missed, unless: wet, verb: flares, do: {radius: 1, raise: fire, turns: 2}}

  # With your blade useless while it stands, what in the room will knock it over?
  plated:
    description: Until it is open, a blow throws you back. It is top-heavy, so a marked hit topples it.
    glyph: "#"
    color: "#a8c4e8"
    depths: [2, 8]
    only: [climbable]
    never: [fly, swim]
    changes:
      hide+: 2
      triggers+:
        - {when: struck, unless: [open, riding], verb: rings, do: {on: other, knockback: 2}}
        - {when: hurt, if: marked, unless: open, do: {topple: 3}}

  # Will you spend its opening on it, or on what fell off?
  ridden:
    name: goblin-ridden
    description: Each miss pitches a goblin off at you. The archers hang on until it dies.
    glyph: g
    color: "#88c850"
    depths: [2, 6]
    only: [climbable]
    never: [swim]
    changes:
      triggers+:
        - {when: missed, verb: loses a rider, do: {summon: goblin}}
        - {when: died, do: [{summon: archer}, {summon: archer}]}

  # Where do you want to be standing, and with what left in the room, when it dies?
  brooding:
    description: Its eggs hatch as it dies. Save a keg for that.
    glyph: o
    color: "#e8d8b0"
    depths: [3, 8]
    never: [swim, guards]
    changes:
      triggers+:
        - {when: died, do: [{summon: spider}, {summon: spider}, {summon: spider}]}

  # Is the trick still worth it, when the blade is the tidy way?
  swarming:
    description: Bats roost on it. Until it is half dead, each marked attack that hits it wakes one. Your own blows do not.
    glyph: b
    color: "#9878c8"
    depths: [2, 7]
    changes:
      triggers+:
        - {when: hurt, if: marked, unless: wounded, verb: sheds a bat, do: {summon: bat}}

  # What have you kept for the second half of the fight?
  venomous:
    description: Once it is half dead, it weeps venom all round it. Finish it from afar, or from its back.
    glyph: "*"
    color: "#a4e83a"
    depths: [3, 8]
    changes:
      triggers+:
        - {when: turn, if: wounded, do: {radius: 1, raise: venom, turns: 3}}

  # Will you take its opening, or back off and let it step on its own ice?
  frozen:
    description: A blow from the ground freezes you to the spot. A miss rings it with ice, on which it cannot stand.
    glyph: "+"
    color: "#a8e8ff"
    depths: [4, 8]
    only: [climbable]
    never: [fly, swim]
    changes:
      triggers+:
        - {when: struck, unless: riding, verb: freezes you, do: {on: other, hold: 2}}
        - {when: missed, do: {radius: 1, raise: ice, turns: 6}}

  # What will you set up while it cannot come to you?
  chained:
    description: It cannot leave its place until it is half dead. Then it is loose, and fast.
    glyph: "8"
    color: "#988878"
    depths: [3, 8]
    only: [climbable]
    never: [fly, swim, guards]
    changes:
      speed: fast
      triggers+:
        - {when: turn, unless: wounded, do: {status: fettered, turns: 2}}

  # Can you keep its company out of its way, for once?
  ravenous:
    description: Whatever it kills, it eats, and is the better for it. Keep the small out of its marks.
    glyph: V
    color: "#e84858"
    depths: [4, 8]
    changes:
      triggers+:
        - {when: killed, verb: feeds, do: {heal: 10}}

  # What is an opening good for, if not for blows?
  spectral:
    description: It fades as it misses, and blows pass through. Spend the start of each opening on a climb.
    glyph: "?"
    color: "#b8fff0"
    depths: [5, 8]
    only: [climbable]
    changes:
      triggers+:
        - {when: missed, verb: fades, do: {status: faded, turns: 2}}
