name: The Only Way Is Over
trial:
  goal: Reach the stairs, unhurt.
  par: 6
  escape: true
  unhurt: true
  hint: "There is no way round. Let it come near, trip it, and walk across its back."
floor_kind: cisterns
map: |
  ###T####T###
  #....>.....#
  #........@.#
  ############
player: {hero: tinker, health: 10, sight: 16, skills: [trip_rope], nerve: 2}
spawn:
  - {kind: crab, at: [3, 1]}
steps: [wait]

# The numbers that the par depends on.
creatures:
  crab:
    extends: crab
    health: 32
    hide: 4
    crush: 3
    traits: [climbable, grudges, hungry]
    parts:
      claws: {health: 10, armor: 1}
      shell: {health: 6, armor: 3}
      soft_back: {tender: 4}
    attacks:
      - {kind: sweep, part: claws, verb: snaps, opening: 3, effect: {damage: 6}}
