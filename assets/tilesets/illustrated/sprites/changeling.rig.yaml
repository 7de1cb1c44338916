# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [hero]
pieces:
  arm: {pivot: [21, 17.5]}
  weapon: {parent: arm, pivot: [25, 16], holds: {turn: -32, size: 70}}
  hand: {parent: arm}
