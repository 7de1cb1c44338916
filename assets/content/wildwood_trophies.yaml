# yaml-language-server: $schema=../schemas/content.json
# What the broken parts of the Wildwood's giants leave. docs/items.md lists the keys.
gives_way: true

items:
  boar_tusk:
    name: boar's tusk
    summary: Takes the legs from under what is beside you, for 2 damage and 3 turns.
    glyph: ")"
    color: "#fff3d6"
    use: {aim: creature, range: 1, effect: {damage: 2, topple: 3}}
  toad_tongue:
    name: toad's tongue
    summary: Sticks to a giant and lands you on it, open or not.
    glyph: "?"
    color: "#f07890"
    use: {aim: creature, range: 6, effect: {mount: true}}
  owlbear_claw:
    name: owlbear's claw
    summary: Rakes for 3 damage, and blinds for 8 turns.
    glyph: ")"
    color: "#c8a070"
    use: {aim: creature, range: 1, effect: {damage: 3, status: raked, turns: 8}}
  royal_jelly:
    summary: Holds all round a place fast for 4 turns, and leaves honey between them.
    glyph: "%"
    color: "#ffc030"
    use: {aim: cell, range: 6, radius: 2, effect: {hold: 4, raise: honey, turns: 20}}
  stag_antler:
    name: stag's antler
    summary: Throws all within 2 cells back 4, kegs too, and then hits them for 2.
    glyph: "("
    color: "#e8dcc0"
    use: {radius: 2, effect: [{knockback: 4}, {damage: 2}]}
  oak_acorn:
    name: old oak's acorn
    summary: Grows, lives and dies in a moment, and leaves a tree to fell.
    glyph: "%"
    color: "#d8b858"
    uses: 2
    use: {aim: cell, range: 1, effect: {place: dead_tree}}

statuses:
  raked:
    name: blinded
    makes: [blind]
