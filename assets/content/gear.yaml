# yaml-language-server: $schema=../schemas/content.json
# One weapon and one armour are in use at a time. docs/items.md lists the keys.
gives_way: true

items:
  dagger:
    glyph: s
    color: "#dfe8f0"
    role: weapon
    tags: [gear, weapon]
    depths: [1, 3]
    perks: {damage: 1, opening: 1}
    themes: [riding]
  sword:
    glyph: S
    color: "#dfe8f0"
    role: weapon
    tags: [gear, weapon]
    depths: [4, 8]
    weight: 3
    perks: {damage: 2}
    themes: [blades]
  spear:
    glyph: /
    color: "#dfe8f0"
    role: weapon
    tags: [gear, weapon]
    depths: [1, 5]
    perks: {damage: 1, lunge: 1}
    themes: [dodging]
  axe:
    glyph: ")"
    color: "#dfe8f0"
    role: weapon
    tags: [gear, weapon]
    depths: [1, 5]
    perks: {damage: 1, sweep: 1}
    themes: [breaking]
  hammer:
    glyph: "("
    color: "#dfe8f0"
    role: weapon
    tags: [gear, weapon]
    depths: [1, 5]
    perks: {damage: 1, knockback: 2}
    themes: [shoving]
  leather_armor:
    name: leather armour
    glyph: "["
    color: "#c08d52"
    role: armor
    tags: [gear, armor]
    depths: [1, 2]
    weight: 3
    perks: {health: 2}
  plate_armor:
    name: plate armour
    glyph: "["
    color: "#c4d0e6"
    role: armor
    tags: [gear, armor]
    depths: [5, 8]
    weight: 3
    perks: {armor: 1, health: 1}

  sabre:
    summary: +1 damage, and on foot you spring back a cell after each blow. Mind the drop.
    glyph: ")"
    color: "#ffe9a8"
    role: weapon
    tags: [gear, weapon]
    depths: [2, 8]
    themes: [dodging]
    perks: {damage: 1}
    triggers: [{when: hit, unless: riding, do: {roll: 1}}]
  tumbler_knives:
    name: tumbler's knives
    summary: +1 damage, and a blow at a giant carries you under it and out of the far side.
    glyph: s
    color: "#8ad6ff"
    role: weapon
    tags: [gear, weapon]
    depths: [2, 8]
    themes: [dodging]
    perks: {damage: 1}
    triggers: [{when: hit, if: large, unless: [riding, open], do: {on: other, dive: true}}]
  crook:
    name: shepherd's crook
    summary: +1 damage, and you trade places with a small foe that you hit. Leave it under the marks.
    glyph: /
    color: "#e0b070"
    role: weapon
    tags: [gear, weapon]
    depths: [1, 4]
    themes: [feuds]
    perks: {damage: 1}
    triggers: [{when: hit, unless: large, do: {on: other, swap: true}}]
  firebrand:
    summary: What you hit burns for 3 turns, at 1 a turn. Strike once, and walk away.
    glyph: /
    color: "#ff9a3a"
    role: weapon
    tags: [gear, weapon]
    depths: [1, 4]
    themes: [fire]
    triggers: [{when: hit, do: {on: other, status: burning, turns: 3}}]

  tortoise_shell:
    summary: +1 health. After a turn in which you do not move, each hit on you does 2 less.
    glyph: "["
    color: "#8fb060"
    role: armor
    tags: [gear, armor]
    depths: [3, 8]
    themes: [blades]
    perks: {health: 1}
    triggers: [{when: turn, if: still, do: {status: braced, turns: 1}}]
  runner_silks:
    name: runner's silks
    summary: +1 health, and after each kill you act twice for 2 turns.
    glyph: "["
    color: "#6ad8c0"
    role: armor
    tags: [gear, armor]
    depths: [1, 8]
    themes: [dodging]
    perks: {health: 1}
    triggers: [{when: killed, unless: summoned, do: {haste: 2}}]
  climbing_harness:
    summary: +1 health, and after you climb a giant you act twice for 2 turns.
    glyph: "["
    color: "#e0a050"
    role: armor
    tags: [gear, armor]
    depths: [1, 8]
    themes: [riding]
    perks: {health: 1}
    per_floor: 3
    triggers: [{when: climbed, do: {haste: 2}}]
