name: What digs stops at bedrock, seen or not
map: ['XXXXXXX', 'X@#X#.X', 'XXXXXXX']
player: {pack: [pickaxe]}
steps:
  - use pickaxe 2 1
  - expect: {map: ['#######', '#.,##.#', '#######']}
