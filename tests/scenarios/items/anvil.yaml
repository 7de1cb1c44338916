name: A toy anvil stuns what is shoved into a wall
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@.#.....
  .........
  .........
player: {pack: [anvil]}
spawn:
  - {kind: mite, at: [2, 1]}
steps:
  - shove e
  - expect: {creatures: [{health: 16, statuses: [stunned]}]}
