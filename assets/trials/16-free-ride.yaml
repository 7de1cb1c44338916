# yaml-language-server: $schema=../schemas/scenario.json
name: Free Ride
trial:
  goal: Reach the stairs.
  par: 4
  escape: true
  hint: "Nothing says unhurt. Put the harpy in line with the stairs, and stand in its way."
floor_kind: cisterns
map: |
  ###T#######T###
  #....10111111.#
  #....11111111.#
  #.@..11111111.#
  #....11111111>#
  #....11111011.#
  #....11111111.#
  #....11111111.#
  ###############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: harpy, at: [3, 3]}
steps: [wait]

# The numbers that the par depends on.
creatures:
  harpy:
    extends: harpy
    health: 10
    damage: 3
    attacks:
      - {kind: sweep, verb: beats its wings, look: roar, opening: 1, cooldown: 1, effect: {damage: 4, knockback: 3}}
