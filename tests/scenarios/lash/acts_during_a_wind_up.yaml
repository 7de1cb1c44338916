name: Limbs go on striking while the body winds up
creatures:
  squid:
    glyph: K
    health: 20
    ai: chase
    moves: swim
    limbs: {kind: tentacles, length: 2, damage: 1}
    attacks: [{kind: throw, range: 8, windup: 5, effect: {damage: 3}}]
map: |
  ~..@
spawn:
  - {kind: squid, at: [0, 0]}
steps:
  - wait 3
  - expect: {creatures: [{intent: winding_up}], player: {health: 7}}
