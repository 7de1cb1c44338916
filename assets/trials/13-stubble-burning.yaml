# yaml-language-server: $schema=../schemas/scenario.json
name: Stubble Burning
trial:
  goal: Kill both archers, unhurt.
  par: 6
  kill: [archer]
  unhurt: true
  hint: "Fire runs through grass by itself. Light it at once, leave it one archer, and swim over for the other."
floor_kind: mere
map: |
  ###T####T###
  #..........#
  #....\\\\\.#
  #....~~\...#
  #...@~~\...#
  #....~~\...#
  #...\\.\\\.#
  #..........#
  ############
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: archer, at: [9, 2]}
  - {kind: brazier, at: [4, 3]}
  - {kind: brazier, at: [2, 4]}
  - {kind: archer, at: [8, 6]}
steps: [wait]

# The numbers that the par depends on.
creatures:
  archer:
    extends: archer
    health: 3
    traits: [opens_doors]
    attacks:
      - {kind: shot, range: 7, windup: 2, opening: 1, effect: {damage: 2}}
props:
  brazier:
    extends: brazier
    triggers:
      - {when: disturbed, verb: tips over, do: [{on: ahead, length: 3, damage: 2, raise: blaze, turns: 8}, {spent: true}]}
