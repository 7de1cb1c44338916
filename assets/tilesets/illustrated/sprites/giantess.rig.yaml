# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
cameo: {corner: [35, -4], size: 60}
pieces:
  off_leg: {pivot: [48, 86]}
  heel_wound: {parent: off_leg, if_broken: heel}
  leg: {pivot: [75, 86]}
  body: {pivot: [64, 88]}
  cloak: {parent: body, pivot: [60, 34]}
  heart: {parent: body, if_broken: shield}
  head: {parent: body, pivot: [65, 34]}
  eyes_shut: {parent: head, hidden: true}
  head_wound: {parent: head, if_broken: head}
  braid: {parent: head, pivot: [51, 28], if_whole: braid}
  braid_stump: {parent: head, if_broken: braid}
  off_arm: {parent: body, pivot: [39, 42]}
  axe: {parent: off_arm, pivot: [24.5, 70]}
  arm: {parent: body, pivot: [86, 42]}
  shield: {parent: arm, pivot: [104, 66], if_whole: shield}
  shield_shard: {parent: arm, if_broken: shield}
clips:
  windup-charge: {100: {all: {move: [-6, 0]}, body: {turn: 6, move: [0, 5]}, arm: 15, shield: -18, off_arm: 25, off_leg: 20, leg: -15}}
  strike-charge:
    25: {ease: in, all: {move: [9, 0]}, body: 12, arm: -35, shield: 28, off_arm: 45, cloak: 18, braid: 40, off_leg: 35, leg: -25}
    62: {all: {move: [5, 0]}, body: 7, arm: -20, shield: 15, cloak: 8}
  windup-chop: {100: {all: -3, body: -9, head: 6, off_arm: 135, axe: -170, arm: -10, shield: 15, braid: -10}}
  strike-chop:
    33: {ease: in, all: {move: [6, 0]}, body: {turn: 16, move: [0, 5]}, off_arm: 275, axe: -185, arm: 30, shield: -40, braid: 45, cloak: 14}
    62: {all: {move: [4, 0]}, body: {turn: 12, move: [0, 3]}, off_arm: 270, axe: -175, arm: 25, shield: -32}
    100: {off_arm: 360, axe: -360}
  windup-split: windup-chop
  strike-split: strike-chop
  windup-stamp: {100: {all: -7, head: 7, leg: {turn: -42, move: [4, -11]}, off_arm: 35, arm: -25, shield: 28}}
  strike-stamp:
    33: {ease: in, body: {move: [0, 5], scale: [106, 91]}, leg: {move: [4, 0]}, braid: 25}
  windup-stomp: {100: {body: -10, off_arm: 60, axe: -135, arm: -50, off_leg: 12, leg: -12}}
  strike-stomp:
    17: {ease: in, all: {scale: [60, 100]}, off_arm: 60, axe: -150, arm: -60, braid: 60}
    33: {ease: none, body: 10, off_arm: -110, axe: 210, arm: -60, braid: 80, cloak: 25}
  windup-breath: {100: {show: [eyes_shut], body: {turn: -6, scale: [103, 104]}, head: -14}}
  strike-breath:
    25: {ease: in, body: 8, head: {turn: 5, move: [3, 1]}, arm: 30, shield: -20, braid: 35, cloak: 12}
    70: {body: 7, head: {move: [3, 1]}, arm: 28, shield: -20, braid: 25}
  windup-swat: {100: {head: -12, off_arm: 100, axe: -120}}
  strike-swat:
    33: {ease: in, show: [eyes_shut], body: 4, head: 12, off_arm: 195, axe: -200}
  ridden:
    0: {body: -3, head: -9, off_arm: 50, axe: -40, braid: 20}
    50: {body: 3, head: 8, off_arm: 70, axe: -55, braid: -15}
  windup-fall: {100: {all: 8, body: {turn: 6, move: [0, 5]}, head: -14, off_arm: 70, off_leg: 40}}
  strike-fall:
    33: {ease: in, show: [eyes_shut], body: {turn: 12, move: [0, 22]}, head: 20, axe: -75, shield: {turn: 20, move: [0, -16]}, leg: {turn: -80, move: [0, 20]}, off_leg: {turn: 70, move: [0, 20]}}
    100: {show: [eyes_shut], body: {turn: 9, move: [0, 20]}, head: 16, axe: -75, shield: {turn: 20, move: [0, -16]}, leg: {turn: -80, move: [0, 20]}, off_leg: {turn: 70, move: [0, 20]}}
  toppled:
    33: {ease: in, show: [eyes_shut], body: {turn: 12, move: [0, 22]}, head: 20, axe: -75, shield: {turn: 20, move: [0, -16]},
         leg: {turn: -80, move: [0, 20]}, off_leg: {turn: 70, move: [0, 20]}}
    100: {show: [eyes_shut], body: {turn: 9, move: [0, 20]}, head: 16, axe: -75, shield: {turn: 20, move: [0, -16]},
          leg: {turn: -80, move: [0, 20]}, off_leg: {turn: 70, move: [0, 20]}, all: {move: [0, -10], scale: [100, 106]},
          ground_shadow: {move: [0, -7]}}
  death:
    17: {ease: out, show: [eyes_shut], body: {turn: -5, scale: [97, 107]}, head: -14, arm: -95, off_arm: 100}
    42: {show: [eyes_shut], all: 5, body: {turn: 5, move: [0, 7]}, head: {turn: 16, move: [0, 6]}, arm: 0, leg: -30, off_leg: 30}
    75: {ease: in, drain: 15, show: [eyes_shut], all: {turn: -92, move: [44, -45]}, head: 12, arm: -70, off_arm: 10, leg: -45,
         ground_shadow: {move: [0, -16]}}
    87: {ease: out, drain: 30, show: [eyes_shut], all: {turn: -87, move: [44, -50], scale: [116, 98]}, head: -6, arm: -25, leg: -25,
         ground_shadow: {move: [0, -16]}}
    100: {ease: in, drain: 50, show: [eyes_shut], all: {turn: -90, move: [44, -48], scale: [111, 98]}, head: {turn: -22, move: [-3, 0]},
          arm: 28, off_arm: -8, leg: 8, ground_shadow: {move: [0, -16]}}
