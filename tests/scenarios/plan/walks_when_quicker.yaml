name: A smasher walks round a wall where that is quicker than digging
creatures:
  digger: {glyph: D, health: 5, damage: 1, ai: chase, traits: [smashes]}
map: |
  #########
  #.#####@#
  #.......#
  #########
spawn:
  - {kind: digger, at: [1, 1]}
steps:
  - wait 8
  - expect: {player: {health: 9}, map: ["#########", "#.#####.#", "#.......#", "#########"]}
