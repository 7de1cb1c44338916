name: A floating hero who is shut in can still drop down the pit
items:
  feather: {glyph: $, role: relic, perks: {flight: 1}}
map: |
  ####
  #@_#
  ####
player: {pack: [feather]}
steps:
  - move w
  - jump w
  - move e
  - move e
  - expect: {floor: 1, turn: 1, says: let yourself drop}
  - jump e
  - expect: {floor: 2, player: {health: 6}}
