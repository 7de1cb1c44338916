# Changes that floors lay over their giants. docs/variants.md lists the keys.
gives_way: true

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
