name: Regrowth never outruns cutting, so ivy cannot seal a corridor
creatures:
  creeper: {glyph: V, health: 99, ai: chase, limbs: {kind: vines, length: 30, every: 3, damage: 0}}
map: |
  @..........
  #########.#
spawn:
  - {kind: creeper, at: [9, 1]}
steps:
  - wait 60
  - expect: {creatures: [{cells: 11}]}
  - move e 20
  - expect: {player: {at: [10, 0]}}
