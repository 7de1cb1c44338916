# yaml-language-server: $schema=../schemas/content.json
# What is used up. docs/items.md lists the keys.
gives_way: true

items:
  # Draughts
  healing_draught: {glyph: "!", color: "#ff6a6a", use: {effect: {heal: 5}}}
  vigor_draught: {name: draught of vigour, glyph: "!", color: "#ffb347", use: {effect: {fortify: 2}}}
  haste_draught:
    {name: draught of haste, glyph: "!", color: "#fff06a", use: {effect: {haste: 8}},
     tags: [tool], depths: [2, 3]}
  shrinking_draught:
    name: draught of shrinking
    tags: [tool]
    depths: 8
    glyph: "!"
    color: "#6ad8ff"
    use: {effect: {resize: tiny, turns: 30}}
  growth_draught:
    name: draught of growth
    tags: [tool]
    depths: 5
    glyph: "!"
    color: "#7fe06a"
    use: {effect: {resize: 2x2, turns: 25}}
  titan_draught:
    name: titan's draught
    tags: [tool]
    depths: [6, 8]
    glyph: "!"
    color: "#d68aff"
    use: {effect: {resize: 3x3, turns: 20}}

  # Tools
  bow:
    {glyph: "}", color: "#d19a55", uses: 3, use: {aim: creature, range: 8, effect: {damage: 3}},
     tags: [tool], depths: [1, 6]}
  javelin:
    {glyph: /, color: "#d19a55", use: {aim: line, range: 6, effect: {damage: 6}},
     tags: [tool], depths: [1, 6]}
  bomb:
    tags: [tool]
    depths: [1, 5]
    glyph: "&"
    color: "#ff8a4a"
    use: {aim: cell, range: 6, radius: 1, effect: {damage: 8, breaks: true}}
  flash_powder:
    {glyph: "%", color: "#fff6c0", use: {radius: 3, effect: {stun: 4}},
     tags: [tool], depths: [1, 6]}
  quake_drum:
    tags: [tool]
    depths: [4, 8]
    glyph: "&"
    color: "#c9a06a"
    use: {radius: 3, effect: {damage: 4, knockback: 2, breaks: true}}
  gust_horn:
    {glyph: "&", color: "#bfe8ff", uses: 2, use: {aim: creature, range: 5, effect: {knockback: 7}},
     tags: [tool], depths: [3, 8]}
  grappling_hook:
    {glyph: "?", color: "#c4d0e6", uses: 2, use: {aim: creature, range: 7, effect: {pull: true, stun: 2}},
     tags: [tool], depths: [5, 7]}
  blink_stone:
    {glyph: "%", color: "#8ab4ff", use: {aim: cell, range: 6, effect: {blink: true}},
     tags: [tool], depths: [3, 7]}
  wall_seed:
    {glyph: "%", color: "#d8cfae", use: {aim: cell, range: 5, radius: 1, effect: {raise: raised_wall, turns: 12}},
     tags: [tool], depths: [2, 7]}
  pickaxe:
    {glyph: "(", color: "#c9a06a", uses: 2, use: {aim: line, range: 4, effect: {breaks: true}},
     tags: [tool], depths: [3, 4]}
  map_scroll:
    {name: map, glyph: "{", color: "#f0e0b0", use: {effect: {reveal: true}},
     tags: [tool], depths: [4, 6]}
  enlarging_wand:
    name: wand of enlarging
    description: A creature with no room to move is a creature that you can walk away from.
    tags: [tool]
    depths: [2, 6]
    glyph: "-"
    color: "#7fe06a"
    uses: 2
    use: {aim: creature, range: 7, effect: {grow: 1, turns: 20}}
  shrinking_wand:
    name: wand of shrinking
    tags: [tool]
    depths: [5, 7]
    glyph: "-"
    color: "#6ad8ff"
    use: {aim: creature, range: 7, effect: {grow: -2, turns: 12}}
  swapping_wand:
    name: wand of swapping
    tags: [tool]
    depths: [4, 7]
    glyph: "-"
    color: "#ff8ad6"
    uses: 2
    use: {aim: creature, range: 7, effect: {swap: true}}

  # Tricks with the room, or with a giant
  bolas:
    summary: Topples a giant for 3 turns, which brings its high parts within reach.
    tags: [tool]
    depths: [2, 8]
    glyph: "?"
    color: "#c9a06a"
    use: {aim: creature, range: 5, effect: {topple: 3}}
  fire_pot:
    summary: Sets the ground ablaze for 5 turns. It burns giants too, and lights grass, oil and kegs.
    tags: [tool]
    depths: [1, 7]
    glyph: "&"
    color: "#ffb040"
    use: {aim: cell, range: 6, radius: 1, effect: {raise: blaze, turns: 5}}
  frost_flask:
    summary: Ices the ground for 20 turns. A giant that steps on it slips and falls.
    tags: [tool]
    depths: [2, 8]
    glyph: "!"
    color: "#bfeaff"
    uses: 2
    use: {aim: cell, range: 6, radius: 1, effect: {raise: ice, turns: 20}}
  bait_sack:
    name: sack of bait
    summary: Throws a haunch of meat. Hungry giants leave you to go and eat it.
    tags: [tool]
    depths: [1, 4]
    glyph: "%"
    color: "#e07a7a"
    uses: 2
    use: {aim: cell, range: 6, effect: {place: meat}}
  pocket_pillar:
    summary: Grows into a pillar beside you, ready to be pushed over on something.
    tags: [tool]
    depths: [1, 8]
    glyph: "%"
    color: "#d8d0e0"
    use: {aim: cell, range: 1, effect: {place: pillar}}
  madness_dart:
    name: dart of madness
    summary: Turns a foe on its nearest fellow for 10 turns.
    tags: [tool]
    depths: [2, 8]
    glyph: /
    color: "#ff6ad6"
    uses: 2
    use: {aim: creature, range: 7, effect: {provoke: 10}}
