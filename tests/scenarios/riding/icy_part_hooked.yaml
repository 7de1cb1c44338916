name: A hook finds no hold on an icy part
creatures:
  snowman:
    glyph: S
    size: 3x1
    health: 20
    damage: 1
    traits: [climbable, sleeps]
    parts:
      rime: {cells: [[0, 0]], traits: [icy], health: 5, armor: 9}
player: {hero: climber}
map: |
  @.....
spawn:
  - {kind: snowman, at: [3, 0]}
steps:
  - skill hook 3 0
  - expect: {turn: 0, says: too icy}
