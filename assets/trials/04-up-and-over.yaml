# yaml-language-server: $schema=../schemas/scenario.json
name: Up and Over
trial:
  goal: Kill the troll, unhurt.
  par: 5
  kill: [troll]
  unhurt: true
  hint: "Dodge north-east, climb on to its head, and stab twice. Then let it swat itself."
  moral: "Climb what is stunned, toppled or asleep. From its head ♛, {maneuver} and a direction goads it to attack that way."
  prompts:
    - {say: "Its soft head is high ▲, so you must get on top. First make it miss, and stay beside its head."}
    - when: open
      say: "A stunned giant can be climbed. Press {maneuver}, and then the direction of its head."
      pad: "A stunned giant can be climbed. Press {maneuver}, pick the direction of its head, and press {confirm}."
      touch: "A stunned giant can be climbed. Tap Climb, and then its head twice."
    - when: riding
      say: "You are riding. Steps cross its body, and {maneuver} twice stabs the cell under you for double damage."
      touch: "You are riding. Steps cross its body, and two taps on Ride stab the cell under you for double damage."
    - {when: marked, after: 2, say: "It is about to hit you. Step off the stripes, and a swat hurts only itself."}
floor_kind: barracks
map: |
  ###T###T###
  #.........#
  #.........#
  #...@.....#
  #.........#
  #.........#
  #.........#
  ###########
player: {health: 10, sight: 16, skills: []}
spawn:
  - {kind: troll, at: [5, 3], health: 14}
steps: [wait]

# The numbers that the par depends on.
creatures:
  troll:
    extends: troll
    health: 32
    hide: 3
    crush: 2
    traits: [opens_doors, wary, climbable, grudges, learns, hungry]
    parts:
      mossy_head: {health: 12, tender: 1}
      arms: {health: 8, armor: 1}
    attacks:
      - {kind: sweep, part: arms, verb: claws, opening: 2, effect: {damage: 4}}
    spell: null
    rage: null
    retreats: null
