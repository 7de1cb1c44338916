name: A great beast that is left alive rouses those below
map: |
  @>#..
  ###..
spawn:
  - {kind: ogre, at: [3, 0], great_beast: true}
steps:
  - move e
  - expect: {floor: 2, wrath: 10, says: will be wrathful for 10 turns}
