# yaml-language-server: $schema=../schemas/scenario.json
name: Gift from Above
trial:
  goal: Kill the ettin, unhurt.
  par: 6
  kill: [ettin]
  unhurt: true
  hint: "Its rage drops a rock on your cell. Be where you want the rock, and leave room to get behind it."
  prompts:
    - {say: "A long fight enrages a great beast. Its card counts the turns."}
floor_kind: wormways
map: |
  ###T####T###
  #..0..XX...#
  #.@...XX...#
  #..........#
  #.....XX...#
  #.....XX...#
  ############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: ettin, at: [9, 2], health: 6}
steps: [wait]

# The numbers that the par depends on.
creatures:
  ettin:
    extends: ettin
    health: 44
    hide: 3
    crush: 3
    traits: [smashes, climbable, grudges, learns, hungry]
    parts:
      west_head: {health: 8, tender: 2}
      east_head: {health: 8, tender: 1}
      legs: {health: 12, armor: 1}
    attacks:
      - {id: rock, kind: throw, verb: throws a rock, range: 8, opening: 1, cooldown: 6, effect: {damage: 3}}
      - {id: fall, cued: true, kind: sweep, verb: keels over, range: 2, effect: [{damage: 3, quake: true}, {on: self, topple: 3}]}
    spell: null
    rage: {after: 2, every: 5, drops: [falling_rock, falling_stones]}
props:
  falling_rock:
    extends: falling_rock
    attacks:
      - {kind: stomp, verb: lands, look: slam, range: 0, fatal: true, effect: {damage: 4, place: rock}}
  rock:
    extends: rock
    health: 1
    triggers:
      - {when: shoved, verb: rolls, do: [{roll: 6}, {on: ahead, length: 1, damage: 6}, {spent: true}]}
