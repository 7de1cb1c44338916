# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [hero]
pieces:
  arm: {pivot: [23, 18.7]}
  weapon: {parent: arm, pivot: [26.8, 21], holds: {turn: -32, size: 70}}
  hand: {parent: arm}
