items:
  amulet_of_yala:
    name: Amulet of Yala
    description: What you came for.
    glyph: "|"
    color: "#ffd700"
    role: amulet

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

  # Gear
  dagger: {glyph: s, color: "#dfe8f0", role: weapon, perks: {damage: 1, opening: 1}}
  sword: {glyph: S, color: "#dfe8f0", role: weapon, perks: {damage: 2}}
  spear: {glyph: /, color: "#dfe8f0", role: weapon, perks: {damage: 1, lunge: 1}}
  axe: {glyph: ")", color: "#dfe8f0", role: weapon, perks: {damage: 1, sweep: 1}}
  hammer: {glyph: "(", color: "#dfe8f0", role: weapon, perks: {damage: 1, knockback: 2}}
  leather_armor: {name: leather armour, glyph: "[", color: "#c08d52", role: armor, perks: {health: 2}}
  plate_armor: {name: plate armour, glyph: "[", color: "#c4d0e6", role: armor, perks: {armor: 1, health: 1}}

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

  # Relics
  lantern: {glyph: $, color: "#ffd970", role: relic, perks: {sight: 3, opening: 1}}
  heart_stone: {glyph: $, color: "#ff6a6a", role: relic, perks: {health: 3}}
  whetstone: {glyph: $, color: "#c4d0e6", role: relic, perks: {damage: 1}}
  duelist_ring: {name: duellist's ring, glyph: $, color: "#ffd700", role: relic, perks: {opening: 2}}
  giant_belt: {name: giant's belt, glyph: $, color: "#c08d52", role: relic, perks: {sweep: 1}}
  iron_boots: {glyph: $, color: "#9fb4d6", role: relic, perks: {steady: 3, health: 1}}
  feather_charm: {glyph: $, color: "#ffffff", role: relic, perks: {flight: 1}}
  fin_charm: {glyph: $, color: "#5fc7d6", role: relic, perks: {fins: 1, health: 1}}
  vampire_fang: {glyph: $, color: "#e04a6a", role: relic, perks: {feast: 1}}
  thorn_mantle: {glyph: $, color: "#4fb85a", role: relic, perks: {thorns: 2}}
  hourglass: {glyph: $, color: "#f0e0b0", role: relic, perks: {warning: 1}}
  spyglass: {glyph: $, color: "#d6b45f", role: relic, perks: {range: 4, sight: 2}}
