# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [hero]
pieces:
  arm: {pivot: [20.5, 17]}
  weapon: {parent: arm, pivot: [26, 16.3], holds: {turn: -32, size: 70}}
  hand: {parent: arm}
