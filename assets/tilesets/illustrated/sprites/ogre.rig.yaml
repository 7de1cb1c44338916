borrows: [biped]
pieces:
  off_leg: {pivot: [23, 45]}
  leg: {pivot: [41, 45]}
  body: {pivot: [32, 47]}
  head: {parent: body, pivot: [32, 22]}
  mouth_open: {parent: head, hidden: true}
  eyes_shut: {parent: head, hidden: true}
  lump: {parent: head, if_broken: head}
  off_arm: {parent: body, pivot: [16, 21]}
  missile: {parent: off_arm, hidden: true}
  arm: {parent: body, pivot: [48, 21]}
  weapon: {parent: arm, pivot: [54.5, 38], if_whole: club}
  stump: {parent: arm, if_broken: club}
  fist: {parent: arm}
