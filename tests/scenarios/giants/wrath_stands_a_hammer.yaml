name: A hammer does not keep a wrathful beast at bay, though it stays unhurt
wrath: 8
creatures:
  ox: {glyph: O, size: 2x2, health: 30, damage: 1, ai: chase}
player: {pack: [hammer]}
map: |
  @.....
  ......
spawn:
  - {kind: ox, at: [1, 0], great_beast: true}
steps:
  - move e 2
  - expect: {player: {health: 8}, creatures: [{at: [1, 0]}]}
