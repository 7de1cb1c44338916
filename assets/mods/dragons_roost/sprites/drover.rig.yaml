# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [hero]
pieces:
  arm: {pivot: [21, 18]}
  weapon: {parent: arm, pivot: [26.3, 22], holds: {turn: -32, size: 70}}
  hand: {parent: arm}
