name: A winch tips a crucible over a giant
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still, traits: [climbable]}
map: |
  ........
  @.......
  ........
  ........
spawn:
  - {kind: winch, at: [1, 1]}
  - {kind: crucible, at: [4, 1]}
  - {kind: lump, at: [4, 1]}
steps:
  - move e
  - wait 3
  - expect: {props: 1, creatures: [{health: "<=15", statuses: [stunned]}]}
