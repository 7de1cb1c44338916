# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
pieces:
  off_leg: {pivot: [23, 45]}
  leg: {pivot: [37, 45]}
  body: {pivot: [30, 47]}
  off_arm: {parent: body, pivot: [14, 25]}
  arm: {parent: body, pivot: [46, 22]}
  hand: {parent: arm, pivot: [55, 45], if_whole: long_arm}
  arm_wound: {parent: arm, if_broken: long_arm}
  head: {parent: body, pivot: [23, 24]}
  eyes_shut: {parent: head, hidden: true}
  head_wound: {parent: head, if_broken: head}
clips:
  windup-fling:
    35: {body: {turn: 12, move: [0, 5]}, arm: -25, hand: -30}
    100: {all: -5, body: -10, head: 8, arm: -175, hand: -35, off_arm: 40, leg: {turn: -15, move: [0, -4]}}
  strike-fling:
    33: {ease: in, all: 4, body: {turn: 14, move: [0, 3]}, head: -8, arm: -55, hand: 35, off_arm: 15}
    62: {body: 8, arm: -15}
  windup-throw: {100: {body: {move: [0, 9], scale: [108, 88]}, arm: -40, off_arm: 40, leg: -20, off_leg: 20}}
  strike-throw:
    17: {all: {move: [0, -18]}, arm: -140, off_arm: 140, leg: -35, off_leg: 35}
    33: {ease: in, show: [eyes_shut], all: {scale: [116, 80]}, arm: -60, off_arm: 60}
