name: An ember anklet sets a dodged foe burning
creatures:
  thrower: {glyph: t, health: 20, attacks: [{kind: shot, range: 6, opening: 0, effect: {damage: 1}}]}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [ember_anklet]}
spawn:
  - {kind: thrower, at: [5, 1]}
steps:
  - wait
  - move n
  - expect: {creatures: [{health: 19}]}
  - wait
  - expect: {creatures: [{health: 18}]}
