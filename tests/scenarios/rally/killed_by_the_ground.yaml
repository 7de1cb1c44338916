name: One of a band that burns to death rouses the rest
creatures:
  picket: {glyph: p, health: 1, sight: 1}
  guard: {glyph: g, health: 9, damage: 1, sight: 1}
map: |
  @.....;.........
spawn:
  - {kind: picket, at: [6, 0], band: 1}
  - {kind: guard, at: [14, 0], band: 1}
steps:
  - wait
  - expect: {creatures: [{kind: guard, intent: hunting}]}
