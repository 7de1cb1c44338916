name: A golden apple adds to what foes do to each other
creatures:
  thrower: {glyph: t, health: 20, attacks: [{kind: shot, range: 6, opening: 0, effect: {damage: 1}}]}
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [golden_apple]}
spawn:
  - {kind: thrower, at: [5, 1]}
  - {kind: mite, at: [0, 1]}
steps:
  - wait
  - move n
  - expect: {creatures: [{health: 20}, {health: 16}]}
