name: Fire melts an icy part once, whatever its armour
creatures:
  snowman:
    glyph: S
    size: 3x1
    health: 20
    ai: still
    parts:
      rime: {cells: [[0, 0]], traits: [icy], health: 5, armor: 9}
map: |
  @;...
  .;...
spawn:
  - {kind: snowman, at: [2, 0]}
steps:
  - wait 3
  - expect: {says: rime broken, creatures: [{health: 15, parts: [{health: 0}]}]}
