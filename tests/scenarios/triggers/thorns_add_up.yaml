name: Thorns from two items are one hit, so armour counts once
creatures:
  knight: {glyph: K, size: 2x1, health: 20, damage: 1, ai: chase, armor: {blocks: 3, weak_cell: [1, 0]}}
items:
  burr: {glyph: $, role: relic, perks: {thorns: 3}}
map: ['@..']
player: {pack: [burr, thorn_mantle]}
spawn: [{kind: knight, at: [1, 0]}]
steps:
  - wait
  - expect: {creatures: [{health: 18}], says: takes 2 from your thorns}
