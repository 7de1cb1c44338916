name: A move spoils the attack that the same effect began
props:
  cask:
    glyph: c
    attacks: [{id: blast, kind: stomp, windup: 3, effect: {damage: 1}}]
    triggers:
      - {when: shoved, do: [{begin: blast}, {roll: 2}]}
map: |
  @......
spawn:
  - {kind: cask, at: [1, 0]}
steps:
  - move e
  - expect: {marks: 0}
