name: A guard does not chase, and walks back to its post when pushed off it
creatures:
  warden: {glyph: G, size: 2x2, health: 20, damage: 1, ai: chase, traits: [guards]}
items:
  horn: {glyph: "&", use: {aim: creature, range: 8, effect: {knockback: 4}}}
map: |
  @.........
  ..........
player: {pack: [horn]}
spawn:
  - {kind: warden, at: [4, 0]}
steps:
  - wait 3
  - use horn 4 0
  - expect: {creatures: [{at: [6, 0], intent: guarding}]}
  - wait 5
  - expect: {creatures: [{at: [4, 0]}]}
