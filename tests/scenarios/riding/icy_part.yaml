name: An icy part can be neither climbed nor stepped on
creatures:
  snowman:
    glyph: S
    size: 3x1
    health: 20
    damage: 1
    traits: [climbable, sleeps]
    parts:
      rime: {cells: [[0, 0]], traits: [icy], health: 5, armor: 9}
map: |
  @...
  ....
spawn:
  - {kind: snowman, at: [0, 1]}
steps:
  - climb s
  - expect: {turn: 0, says: too icy}
  - climb se
  - move w
  - expect: {turn: 1, says: too icy, player: {at: [1, 1]}}
