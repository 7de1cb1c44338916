# yaml-language-server: $schema=../schemas/content.json
# What a broken part leaves: its `trophy` names one of these. docs/items.md lists the keys.
gives_way: true

items:
  ogre_club:
    name: ogre's club
    summary: Swing it all round you for 3 damage, and knock them back 2.
    glyph: "("
    color: "#b5844f"
    use: {radius: 1, effect: {damage: 3, knockback: 2}}
  troll_arm:
    name: troll's arm
    summary: "It still grabs: 3 damage, and the lighter of you is drawn to the other."
    glyph: "?"
    color: "#7fb069"
    uses: 2
    use: {aim: creature, range: 4, effect: {damage: 3, pull: true}}
  ettin_skull:
    name: ettin's skull
    summary: "It still argues: all within 4 cells turn on one another for 8 turns."
    glyph: "&"
    color: "#d69a6a"
    use: {radius: 4, effect: {provoke: 8}}
  crab_claw:
    name: crab's claw
    summary: Snaps shut for 6 damage, and holds fast for 3 turns.
    glyph: ")"
    color: "#f07a5a"
    use: {aim: creature, range: 1, effect: {damage: 6, hold: 3}}
  behemoth_horn:
    name: behemoth's horn
    summary: "Charge to a place: all round it take 4 and are knocked back 2."
    glyph: "/"
    color: "#a58ae6"
    use: {aim: cell, range: 5, radius: 1, effect: [{blink: true}, {damage: 4, knockback: 2}]}
  mammoth_tusk:
    name: mammoth's tusk
    summary: Gores all in a line for 6, and knocks them back 2.
    glyph: "/"
    color: "#f4ecd0"
    uses: 2
    use: {aim: line, range: 2, effect: {damage: 6, knockback: 2}}
  worm_tooth:
    name: worm's tooth
    summary: Bites through walls and all in a line for 5, and shakes the roof.
    glyph: "("
    color: "#d68ab4"
    use: {aim: line, range: 4, effect: {damage: 5, breaks: true, quake: true}}
  kraken_ink:
    name: kraken's ink
    summary: Dazzles for 8 turns, so that they aim where you last stood, and leaves oil.
    glyph: "!"
    color: "#c45fd6"
    uses: 2
    use: {aim: cell, range: 6, radius: 1, effect: {status: dazzled, raise: oil, turns: 8}}
  hydra_fang:
    name: hydra's fang
    summary: Spits along a line for 4, and leaves venom for 10 turns.
    glyph: "s"
    color: "#4fc7a5"
    uses: 2
    use: {aim: line, range: 6, effect: {damage: 4, raise: venom, turns: 10}}
  cyclops_boulder:
    name: cyclops's boulder
    summary: "Too heavy to throw far: 7 damage, and down it goes for 2 turns."
    glyph: "&"
    color: "#e6c08a"
    use: {aim: creature, range: 2, effect: {damage: 7, topple: 2}}
  drake_breath:
    name: drake's breath
    summary: Breathes fire along a line for 5, and leaves it ablaze for 4 turns.
    glyph: "!"
    color: "#ff5a4a"
    use: {aim: line, range: 6, effect: {damage: 5, raise: blaze, turns: 4}}
  colossus_fist:
    name: Colossus's fist
    summary: Brings the fist down for 9, and shakes the roof.
    glyph: "&"
    color: "#c9c2b0"
    use: {aim: cell, range: 3, effect: {damage: 9, quake: true}}
