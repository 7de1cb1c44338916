name: A great beast that is left alive rouses those below
map: |
  @>#..
  ###..
spawn:
  - {kind: ogre, at: [3, 0], great_beast: true}
steps:
  - move e
  - expect: {floor: 2, says: will rage 8 turns sooner}
