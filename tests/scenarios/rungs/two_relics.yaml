name: From rung 2, a great beast leaves two relics
rung: 2
map: |
  @.>
spawn:
  - {kind: goblin, at: [1, 0], great_beast: true}
steps:
  - move e
  - expect: {offer: 2}
