# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
cameo: {corner: [18, -2], size: 60}
pieces:
  off_leg: {pivot: [38, 70]}
  leg: {pivot: [58, 70]}
  body: {pivot: [48, 72]}
  off_arm: {parent: body, pivot: [23, 32], if_whole: west_arm}
  arm: {parent: body, pivot: [73, 32], if_whole: east_arm}
  off_stump: {parent: body, if_broken: west_arm}
  stump: {parent: body, if_broken: east_arm}
  head: {parent: body, pivot: [48, 30]}
  eyes_shut: {parent: head, hidden: true}
clips:
  windup-stomp: {100: {all: 4, body: {turn: 7, scale: [98, 104]}, off_arm: 150, arm: -15}}
  strike-stomp:
    33: {ease: in, body: {turn: -10, move: [0, 6], scale: [106, 92]}, off_arm: 22, arm: -30}
  windup-throw: {100: {all: -4, body: -8, head: 6, arm: -160, off_arm: 20}}
  strike-throw:
    33: {ease: in, body: {turn: 11, move: [0, 3]}, arm: -50, off_arm: 30}
