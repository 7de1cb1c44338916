name: A struck auk skids down the ice, and stuns a giant
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still}
map: |
  @.JJJJJJJ..
  ...........
spawn:
  - {kind: auk, at: [1, 0]}
  - {kind: lump, at: [9, 0]}
steps:
  - move e
  - expect: {creatures: [{kind: auk}, {health: 16, statuses: [stunned]}]}
