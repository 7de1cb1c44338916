# yaml-language-server: $schema=../schemas/content.json
# What great beasts offer, and the amulet. docs/items.md lists the keys.
gives_way: true

items:
  amulet_of_yala:
    name: Amulet of Yala
    description: What you came for.
    glyph: "|"
    color: "#ffd700"
    role: amulet

  # Dodging
  matador_cape:
    name: matador's cape
    summary: A foe that you dodge turns on its nearest fellow for 4 turns.
    glyph: $
    color: "#e8394d"
    role: relic
    themes: [dodging, feuds]
    per_floor: 4
    triggers: [{when: dodged, verb: swirls, do: {on: other, provoke: 4}}]
  fencer_glove:
    name: fencer's glove
    summary: Dodge a foe while staying beside it, and you strike back for 3.
    glyph: $
    color: "#f0e6d0"
    role: relic
    themes: [dodging, blades]
    triggers: [{when: dodged, if: close, verb: strikes back, do: {on: other, damage: 3}}]
  ember_anklet:
    summary: A foe that you dodge burns for 5 turns, at 1 a turn.
    glyph: $
    color: "#ff9a3a"
    role: relic
    themes: [dodging, fire]
    triggers: [{when: dodged, verb: flares, do: {on: other, status: burning, turns: 5}}]
  rime_cloak:
    summary: Dodge a giant, and the ground round it ices over. If it steps, it falls.
    glyph: $
    color: "#bfeaff"
    role: relic
    themes: [dodging, ice, falls]
    per_floor: 3
    triggers: [{when: dodged, if: large, verb: sheds frost, do: {on: other, radius: 1, raise: ice, turns: 10}}]
  sapper_pouch:
    name: sapper's pouch
    summary: Dodge a giant while staying beside it, and you find a bomb.
    glyph: $
    color: "#e0703a"
    role: relic
    themes: [dodging, tools]
    per_floor: 1
    triggers: [{when: dodged, if: [large, close], verb: rattles, do: {gain: bomb}}]
  hourglass:
    summary: When a dodge leaves your nerve full, you act twice for 2 turns.
    glyph: $
    color: "#f0e0b0"
    role: relic
    themes: [dodging, nerve]
    per_floor: 3
    triggers: [{when: dodged, if: bold, verb: turns over, do: {haste: 2}}]
  mole_claw:
    name: mole's claw
    summary: When a foe charges into a wall, it takes 4, and a rock to shove falls beside you.
    glyph: $
    color: "#c79a8a"
    role: relic
    themes: [dodging, props]
    triggers: [{when: foe_crashed, verb: loosens the roof, do: [{on: other, damage: 4}, {place: rock}]}]

  # Riding
  tick_idol:
    summary: Each turn that you stay on a giant, the part beneath you takes 2.
    glyph: $
    color: "#a85a6a"
    role: relic
    themes: [riding]
    triggers: [{when: turn, if: riding, do: {on: mount, damage: 2}}]
  piton:
    summary: When you climb a giant, the part that you climb on takes 4.
    glyph: $
    color: "#c4d0e6"
    role: relic
    themes: [riding, breaking]
    per_floor: 3
    triggers: [{when: climbed, verb: bites, do: {on: mount, damage: 4}}]
  cat_paw:
    name: cat's paw
    summary: When you are thrown off, you land on your feet, regain 2 nerve and act twice for 2 turns.
    glyph: $
    color: "#e6c08a"
    role: relic
    themes: [riding, nerve]
    per_floor: 3
    triggers: [{when: thrown, verb: finds the ground, do: {haste: 2, nerve: 2}}]
  branding_iron:
    summary: Climb a giant, and the ground under it blazes for 2 turns. Riders do not burn.
    glyph: $
    color: "#ff7a3a"
    role: relic
    themes: [riding, fire]
    per_floor: 4
    triggers: [{when: climbed, verb: glows, do: {on: mount, raise: blaze, turns: 2}}]
  iron_spurs:
    summary: A giant that you goad takes 4, and bleeds 2 with each step for 10 turns.
    glyph: $
    color: "#b5c2d6"
    role: relic
    themes: [riding, feuds]
    triggers: [{when: goaded, verb: bite, do: {on: other, damage: 4, status: bleeding, turns: 10}}]
  ringmaster_whip:
    name: ringmaster's whip
    summary: A giant that throws you off can be goaded again at once, and leaves its longest openings again.
    glyph: $
    color: "#d6504a"
    role: relic
    themes: [riding, feuds]
    per_floor: 3
    triggers: [{when: thrown, verb: cracks, do: {on: other, baffle: true}}]
  lantern:
    summary: +3 sight. A giant that you climb is dazzled for 10 turns, and aims where you last stood.
    glyph: $
    color: "#ffd970"
    role: relic
    themes: [riding]
    perks: {sight: 3}
    per_floor: 2
    triggers: [{when: climbed, verb: flashes, do: {on: other, status: dazzled, turns: 10}}]
  iron_boots:
    summary: +1 health. You are knocked back 3 less, so few giants can shake you off.
    glyph: $
    color: "#9fb4d6"
    role: relic
    themes: [riding]
    perks: {steady: 3, health: 1}

  # Breaking
  butcher_hook:
    name: butcher's hook
    summary: A giant whose part breaks bleeds 2 with each step for 8 turns.
    glyph: $
    color: "#d8a0a0"
    role: relic
    themes: [breaking]
    triggers: [{when: foe_maimed, verb: drips, do: {on: other, status: bleeding, turns: 8}}]
  wishbone:
    summary: When a giant's part breaks, you regain 2 nerve.
    glyph: $
    color: "#efe0ba"
    role: relic
    themes: [breaking, nerve]
    triggers: [{when: foe_maimed, unless: summoned, verb: snaps, do: {nerve: 2}}]
  bone_chisel:
    summary: "When a giant's part breaks, the crack runs on: all its other parts, and all beside it but you, take 3."
    glyph: $
    color: "#d8cfae"
    role: relic
    themes: [breaking]
    triggers: [{when: foe_maimed, verb: rings, do: {on: other, radius: 1, damage: 3}}]
  hunting_horn:
    summary: When a giant's part breaks, a hound comes to fight for you.
    glyph: $
    color: "#d6a04a"
    role: relic
    themes: [breaking, allies]
    per_floor: 2
    triggers: [{when: foe_maimed, unless: summoned, verb: sounds, do: {summon: hound}}]
  giant_tooth:
    name: giant's tooth
    summary: When a giant's part breaks while you are on foot, you grow to 2x2 for 6 turns.
    glyph: $
    color: "#f4ecd0"
    role: relic
    themes: [breaking, size]
    per_floor: 2
    triggers: [{when: foe_maimed, unless: [riding, grown], verb: throbs, do: {resize: 2x2, turns: 6}}]
  headsman_hood:
    name: headsman's hood
    summary: When a giant's part breaks, your blows do 3 more for 8 turns.
    glyph: $
    color: "#8a3038"
    role: relic
    themes: [breaking, blades]
    triggers: [{when: foe_maimed, verb: thirsts, do: {status: bloodthirsty, turns: 8}}]

  # Shoving, and props
  ram_gauntlet:
    name: ram's gauntlet
    summary: A creature that you shove flies 4 cells further, and is hurt by what stops it.
    glyph: $
    color: "#d6b45f"
    role: relic
    themes: [shoving]
    triggers: [{when: pushed, unless: prop, verb: butts, do: {on: other, knockback: 4}}]
  anvil:
    name: toy anvil
    summary: A foe that is knocked into something takes 3 more, and is stunned for 2 turns.
    glyph: $
    color: "#8d94a8"
    role: relic
    themes: [shoving]
    offered: if_suited
    triggers: [{when: foe_hurt, if: by_slam, unless: open, verb: clangs, do: {on: other, damage: 3, stun: 2}}]
  crowbar:
    summary: A foe that a prop hurts takes 3 more.
    glyph: $
    color: "#d65a4a"
    role: relic
    themes: [props, breaking]
    triggers: [{when: foe_hurt, if: by_prop, do: {on: other, damage: 3}}]
  foreman_whistle:
    name: foreman's whistle
    summary: After you shove a prop, you act twice for 2 turns.
    glyph: $
    color: "#cfd9e8"
    role: relic
    themes: [props]
    per_floor: 4
    triggers: [{when: pushed, if: prop, verb: shrills, do: {haste: 2}}]
  pitch_pot:
    summary: A foe that a prop hurts burns for 5 turns, at 1 a turn.
    glyph: $
    color: "#7a6a9a"
    role: relic
    themes: [props, fire]
    triggers: [{when: foe_hurt, if: by_prop, do: {on: other, status: burning, turns: 5}}]
  plumb_line:
    summary: A giant that a prop hurts topples for 3 turns.
    glyph: $
    color: "#e0b050"
    role: relic
    themes: [props, falls]
    per_floor: 2
    triggers: [{when: foe_hurt, if: [by_prop, large], unless: open, verb: swings, do: {on: other, topple: 3}}]

  # Fire
  salamander_scale:
    summary: No ground burns you, and while you stand in fire or venom your blows do 4 more.
    glyph: $
    color: "#ff6a3a"
    role: relic
    themes: [fire]
    offered: if_suited
    perks: {fireproof: 1}
    triggers: [{when: hit, if: afire, unless: riding, verb: flares, do: {on: other, damage: 4}}]
  bellows:
    summary: Whenever burning or bleeding hurts a foe, it takes 1 more.
    glyph: $
    color: "#c08d52"
    role: relic
    themes: [fire]
    offered: if_suited
    triggers: [{when: foe_hurt, if: lingering, do: {on: other, damage: 1}}]
  ash_urn:
    summary: When you kill, all within 2 cells of the victim but you burn for 4 turns, at 1 a turn.
    glyph: $
    color: "#b0a8b8"
    role: relic
    themes: [fire, blades]
    triggers: [{when: killed, do: {on: other, radius: 2, status: burning, turns: 4}}]

  # Ice, and falls
  frost_mitten:
    summary: A creature that you shove is frozen for 4 turns, and takes double damage.
    glyph: $
    color: "#aee6ff"
    role: relic
    themes: [ice, shoving]
    per_floor: 3
    triggers: [{when: pushed, unless: [prop, open], verb: freezes it, do: {on: other, status: frozen, turns: 4}}]
  snow_globe:
    summary: When a giant topples, the ground round it ices over, so that it falls again.
    glyph: $
    color: "#dff4ff"
    role: relic
    themes: [ice, falls]
    per_floor: 2
    triggers: [{when: foe_toppled, verb: swirls, do: {on: other, radius: 1, raise: ice, turns: 15}}]
  thunder_egg:
    summary: When a giant topples, it and all within 2 cells of it but you take 2.
    glyph: $
    color: "#b48aff"
    role: relic
    themes: [falls, props]
    triggers: [{when: foe_toppled, verb: booms, do: {on: other, radius: 2, damage: 2}}]
  glacier_shard:
    summary: A foe that hurts you is frozen for 3 turns, and can be climbed.
    glyph: $
    color: "#7ac8ff"
    role: relic
    themes: [ice, riding]
    per_floor: 2
    triggers: [{when: hurt, unless: [prop, lingering], verb: bites back, do: {on: other, status: frozen, turns: 3}}]

  # Size
  toadstool:
    summary: Each new floor gives you a draught of growth.
    glyph: $
    color: "#e8504a"
    role: relic
    themes: [size]
    triggers: [{when: arrived, verb: drips, do: {gain: growth_draught}}]
  titan_knuckle:
    name: titan's knuckle
    summary: Whenever your size changes, all within 2 cells take 4 and are knocked back 2.
    glyph: $
    color: "#c9c2b0"
    role: relic
    themes: [size, shoving]
    offered: if_suited
    triggers: [{when: resized, verb: cracks, do: {radius: 2, damage: 4, knockback: 2}}]
  ogre_sandal:
    name: ogre's sandal
    summary: While you are large, each step that you take does 3 to all beside you.
    glyph: $
    color: "#c08d52"
    role: relic
    themes: [size]
    offered: if_suited
    triggers: [{when: moved, if: grown, do: {radius: 1, damage: 3}}]
  giant_belt:
    name: giant's belt
    glyph: $
    color: "#c08d52"
    role: relic
    themes: [size, blades]
    perks: {sweep: 1}

  # Feuds
  golden_apple:
    summary: A foe that another foe hurts takes 3 more.
    glyph: $
    color: "#ffd700"
    role: relic
    themes: [feuds]
    triggers: [{when: foe_hurt, if: by_foe, do: {on: other, damage: 3}}]
  jester_mask:
    name: jester's mask
    summary: When you use a skill, foes within 3 cells turn on one another for 5 turns.
    glyph: $
    color: "#d68aff"
    role: relic
    themes: [feuds, nerve]
    triggers: [{when: skill, verb: grins, do: {radius: 3, provoke: 5}}]
  crow_skull:
    summary: When a foe or a prop does your killing for you, you regain 1 nerve.
    glyph: $
    color: "#9a94b0"
    role: relic
    themes: [feuds, nerve]
    triggers:
      - {when: foe_died, if: by_foe, unless: summoned, verb: caws, do: {nerve: 1}}
      - {when: foe_died, if: by_prop, unless: summoned, verb: caws, do: {nerve: 1}}

  # Nerve
  war_paint:
    summary: While your nerve is full, each of your blows is followed by 3 more damage.
    glyph: $
    color: "#4d9be6"
    role: relic
    themes: [nerve, blades]
    triggers: [{when: hit, if: bold, do: {on: other, damage: 3}}]
  loaded_die:
    summary: After you use a skill, you act twice for 2 turns.
    glyph: $
    color: "#f4f0e6"
    role: relic
    themes: [nerve]
    per_floor: 4
    triggers: [{when: skill, verb: rolls a six, do: {haste: 2}}]

  # Allies
  old_bone:
    summary: When a giant first marks you, two hounds come to fight for you.
    glyph: $
    color: "#e6dcc0"
    role: relic
    themes: [allies]
    per_floor: 1
    triggers: [{when: aimed, if: large, verb: draws hounds, do: [{summon: hound}, {summon: hound}]}]
  pied_pipe:
    summary: A small foe that you shove fights for you, until you take the stairs.
    glyph: $
    color: "#7fe06a"
    role: relic
    themes: [allies, shoving]
    per_floor: 2
    triggers: [{when: pushed, unless: [prop, large], verb: plays, do: {on: other, tame: true}}]
  spiked_collar:
    summary: A foe that an ally hurts takes 2 more, and is stuck fast for a turn.
    glyph: $
    color: "#b06a4a"
    role: relic
    themes: [allies]
    offered: if_suited
    triggers: [{when: foe_hurt, if: by_ally, do: {on: other, damage: 2, hold: 1}}]

  # Rage
  lightning_rod:
    summary: When a giant's rage brings the roof down, it takes 6 itself.
    glyph: $
    color: "#fff06a"
    role: relic
    themes: [rage, props]
    triggers: [{when: foe_raged, verb: draws the roof down, do: {on: other, damage: 6}}]
  thimble:
    summary: A giant that rages shrinks a size for 6 turns, and has no hide meanwhile.
    glyph: $
    color: "#cfd9e8"
    role: relic
    themes: [rage, size]
    per_floor: 2
    triggers: [{when: foe_raged, verb: hums, do: {on: other, grow: -1, turns: 6}}]

  # Blades, and the rest
  oak_root:
    summary: After a turn in which you do not move, your blows do 2 more.
    glyph: $
    color: "#8fb060"
    role: relic
    themes: [blades]
    triggers: [{when: turn, if: still, do: {status: steadfast, turns: 1}}]
  berserker_torc:
    name: berserker's torc
    summary: At half health or less, each of your blows is followed by 4 more damage.
    glyph: $
    color: "#e0a030"
    role: relic
    themes: [blades, rage]
    triggers: [{when: hit, if: wounded, do: {on: other, damage: 4}}]
  duelist_ring:
    name: duellist's ring
    summary: +2 damage to whatever is stunned, toppled or ridden.
    glyph: $
    color: "#ffd700"
    role: relic
    themes: [blades, falls]
    perks: {opening: 2}
  magpie_nest:
    name: magpie's nest
    summary: When a giant's part breaks, you find a javelin.
    glyph: $
    color: "#a0b4d6"
    role: relic
    themes: [tools, breaking]
    per_floor: 2
    triggers: [{when: foe_maimed, unless: summoned, verb: rustles, do: {gain: javelin}}]
  spyglass:
    summary: +4 range and +2 sight. Your tools, trophies and skills do 3 more damage.
    glyph: $
    color: "#d6b45f"
    role: relic
    themes: [tools, breaking]
    perks: {range: 4, sight: 2}
    triggers: [{when: foe_hurt, if: by_tool, do: {on: other, damage: 3}}]
  fin_charm:
    summary: +1 health, and you can strike while swimming. When you are hurt, a wave knocks all beside you back 4.
    glyph: $
    color: "#5fc7d6"
    role: relic
    themes: [shoving]
    perks: {fins: 1, health: 1}
    triggers: [{when: hurt, verb: surges, do: {radius: 1, knockback: 4}}]

  # Found only in shrines, each at one depth, so that no run meets one twice
  whetstone:
    glyph: $
    color: "#c4d0e6"
    role: relic
    offered: never
    tags: [enshrined]
    depths: 5
    themes: [blades]
    perks: {damage: 1}
  heart_stone:
    glyph: $
    color: "#ff6a6a"
    role: relic
    offered: never
    tags: [enshrined]
    depths: 3
    perks: {health: 3}
  feather_charm:
    glyph: $
    color: "#ffffff"
    role: relic
    offered: never
    tags: [enshrined]
    depths: 5
    perks: {flight: 1}
  vampire_fang:
    glyph: $
    color: "#e04a6a"
    role: relic
    offered: never
    tags: [enshrined]
    depths: 5
    perks: {feast: 1}
  thorn_mantle:
    glyph: $
    color: "#4fb85a"
    role: relic
    offered: never
    tags: [enshrined]
    depths: 3
    perks: {thorns: 2}

statuses:
  burning:
    triggers: [{when: turn, do: {damage: 1}}]
  bleeding:
    triggers: [{when: moved, do: {damage: 2}}]
  frozen: {makes: [helpless, open]}
  dazzled: {makes: [blind]}
  bloodthirsty: {damage: 3}
  steadfast: {damage: 2}
  braced: {armor: 2}
