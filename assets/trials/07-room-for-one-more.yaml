# yaml-language-server: $schema=../schemas/scenario.json
name: Room for One More
trial:
  goal: Kill both orcs and the sapper, unhurt.
  par: 3
  kill: [orc, sapper]
  unhurt: true
  hint: "One orc is just outside the blast. Get behind it, and shove it with {maneuver} at the last moment."
  prompts:
    - say: "{maneuver} and a direction shoves a small creature one cell."
      touch: "Tap Shove and then a small creature, to shove it one cell."
floor_kind: barracks
map: |
  ###T###T###
  #.........#
  #.........#
  #....@....#
  #.........#
  #.........#
  #.........#
  ###########
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: orc, at: [4, 2]}
  - {kind: sapper, at: [7, 3]}
  - {kind: orc, at: [6, 6]}
steps: [wait]

# The numbers that the par depends on.
creatures:
  orc:
    extends: orc
    health: 6
    damage: 1
    traits: [opens_doors]
    attacks:
      - {kind: sweep, verb: chops, opening: 2, cooldown: 1, effect: {damage: 2}}
  sapper:
    extends: sapper
    health: 3
    attacks:
      - {kind: stomp, verb: explodes, range: 2, windup: 3, fatal: true, effect: {damage: 6, breaks: true}}
