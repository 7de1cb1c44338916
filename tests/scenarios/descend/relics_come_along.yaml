name: Relics survive a kill on the stairs
player: {pack: [spear]}
map: |
  ######
  #@>..#
  ######
spawn:
  - {kind: goblin, at: [3, 1], great_beast: true}
steps:
  - move e
  - expect: {floor: 2, says: Choose one of its relics}
  - expect: {offer: 3}
