name: A great beast's death takes 2 off the wrath
wrath: 3
creatures:
  imp: {glyph: i, health: 1, ai: still}
map: |
  .@
spawn:
  - {kind: imp, at: [0, 0], great_beast: true}
steps:
  - wait 3
  - move w
  - expect: {wrath: 1, creatures: 0}
