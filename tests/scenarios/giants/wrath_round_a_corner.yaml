name: Wrath is not spent across a sealed corner
wrath: 2
creatures:
  ox: {glyph: O, size: 2x2, health: 30, damage: 3, ai: chase}
map: |
  ..##
  ..##
  ##@.
spawn:
  - {kind: ox, at: [0, 0], great_beast: true}
steps:
  - wait 4
  - expect: {creatures: [{statuses: [wrathful]}]}
