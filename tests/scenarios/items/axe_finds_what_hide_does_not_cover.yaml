name: An axe strikes a giant where its own blow does most, with hide and height counted
creatures:
  lump:
    glyph: L
    size: 1x3
    health: 30
    hide: 4
    ai: still
    parts:
      crest: {cells: [[0, 0]], traits: [high], tender: 5}
      claw: {cells: [[0, 1]], health: 10, armor: 1}
map: |
  ..
  @.
  ..
player: {pack: [axe]}
spawn:
  - {kind: lump, at: [1, 0]}
steps:
  - move e
  - expect: {creatures: [{health: 28}], says: claw for 2}
