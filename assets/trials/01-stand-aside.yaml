# yaml-language-server: $schema=../schemas/scenario.json
name: Stand Aside
trial:
  goal: Kill the orc and the goblin, unhurt.
  par: 3
  kill: [orc, goblin]
  unhurt: true
  hint: "Step diagonally, to a cell that is still beside the orc. Its own chop will see to the goblin."
  moral: "Big blows are marked first, and hit friend or foe. Step out, and a miss leaves an opening."
  prompts:
    - say: "Step into a creature to strike it. There are no dice. {wait} waits, and {undo} takes a turn back."
      pad: "Pick a direction and press {confirm} to step, or to strike a creature. There are no dice. {wait} waits, and {back} lists the rest, with Undo."
      touch: "Tap a cell to see what comes of it, and again to go there or to strike. There are no dice. Undo takes a turn back."
    - {when: open, say: "It missed, so it is stunned and takes double damage. Step into it to strike."}
    - when: marked
      say: "A blow lands on the striped cells after your next move. Step off them: {north} {west} {south} {east} or the arrows, {north_west} {north_east} {south_west} {south_east} for diagonals, or click."
      pad: "A blow lands on the striped cells after your next move. Step off them. Diagonals count."
floor_kind: cellars
map: |
  ###T###T###
  #.........#
  #.........#
  #....@....#
  #.........#
  #.........#
  ###########
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: orc, at: [6, 3]}
  - {kind: goblin, at: [5, 5]}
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
  goblin:
    extends: goblin
    health: 2
    damage: 1
    traits: [opens_doors]
