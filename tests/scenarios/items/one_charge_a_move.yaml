name: One move that dodges two attacks spends one charge
creatures:
  gunner: {glyph: G, health: 9, ai: chase, attacks: [{kind: throw, range: 9, cooldown: 9, effect: {damage: 1}}]}
map: ['.....', '..@..', '.....']
player: {pack: [hourglass], nerve: 3}
spawn: [{kind: gunner, at: [0, 1]}, {kind: gunner, at: [4, 1]}]
steps:
  - wait
  - move n
  - expect: {player: {statuses: [hasted], pack: [{kind: hourglass, uses: 2}]}}
