name: A wrathful beast that misses is not said to be open
wrath: 8
creatures:
  ox: {glyph: O, size: 2x2, health: 90, ai: chase, attacks: [{kind: shot, range: 5, opening: 3, effect: {damage: 1}}]}
map: |
  .......
  ....@..
  .......
spawn:
  - {kind: ox, at: [0, 1], great_beast: true}
steps:
  - wait
  - move n
  - expect: {says: "misses, and reels"}
