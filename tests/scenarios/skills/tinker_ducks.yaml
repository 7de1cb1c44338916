name: The tinker ducks after a skill, so its own keg does 2 less
player: {hero: tinker}
map: |
  @..
steps:
  - skill set_keg 1 0
  - move e
  - wait 2
  - expect: {player: {health: 9}}
