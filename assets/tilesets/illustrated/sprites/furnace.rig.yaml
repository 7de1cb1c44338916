# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [biped]
cameo: {corner: [22, 10], size: 84}
pieces:
  off_leg: {pivot: [50, 98]}
  off_wreck: {parent: off_leg, if_broken: legs}
  leg: {pivot: [78, 98]}
  wreck: {parent: leg, if_broken: legs}
  body: {pivot: [64, 100]}
  head: {parent: body, pivot: [64, 32]}
  smoke: {parent: head, pivot: [64, 6]}
  cowl: {parent: head, if_whole: chimney}
  split_cowl: {parent: head, if_broken: chimney}
  eyes_shut: {parent: body, hidden: true}
  jaw: {parent: body, pivot: [64, 92], if_whole: grate}
  blaze: {parent: body, pivot: [64, 88], if_broken: grate}
  off_arm: {parent: body, pivot: [30, 52]}
  ladle: {parent: off_arm, pivot: [17, 69], if_whole: ladle}
  ladle_stump: {parent: off_arm, if_broken: ladle}
  arm: {parent: body, pivot: [98, 52]}
  fist: {parent: arm, pivot: [112, 71]}
  weapon: {parent: arm, pivot: [112, 71], if_whole: hammer}
  haft: {parent: arm, if_broken: hammer}
  steam: {hidden: true, grounded: true, pivot: [64, 104]}
  carcass: {hidden: true, grounded: true, pivot: [64, 120]}
clips:
  rest:
    50: {body: {scale: [101.5, 102]}, head: {scale: [104, 95]}, smoke: {move: [2, -3], scale: 120, fade: 40}, blaze: {scale: [95, 110]},
         arm: -3, weapon: 4, off_arm: 3, ladle: -5}
  windup-forge:
    100: {all: -4, body: {turn: -6, scale: [98, 104]}, arm: -115, weapon: 70, off_arm: 18, ladle: -12, smoke: {scale: 140}}
  strike-forge:
    33: {ease: in, body: {turn: 11, move: [0, 3], scale: [104, 93]}, head: {scale: [110, 80]}, arm: 5, weapon: 125, off_arm: 30, ladle: -40}
    62: {body: {turn: 8, move: [0, 2]}, arm: 3, weapon: 118, off_arm: 20, ladle: -28}
  windup-pour:
    100: {body: -6, off_arm: 75, ladle: -70, arm: -12, weapon: 15}
  strike-pour:
    33: {ease: in, all: 3, body: 10, off_arm: 170, ladle: -20, arm: -20, weapon: 20}
    62: {body: 6, off_arm: 110, ladle: -50}
  # The pressure builds, and comes out at the ankles.
  windup-stomp:
    100: {show: [eyes_shut], body: {scale: [113, 104]}, head: {scale: [125, 70]}, smoke: {scale: 30}, arm: -22, weapon: 22, off_arm: 22, ladle: -22}
  strike-stomp:
    33: {ease: in, show: [steam], body: {move: [0, 3], scale: [96, 95]}, head: {scale: [90, 120]}, smoke: {scale: 170}, steam: {scale: 120}}
    80: {show: [steam], steam: {move: [0, -5], scale: 150, fade: 100}}
  windup-breath:
    100: {show: [eyes_shut], body: {scale: [108, 106]}, blaze: {scale: 60}, arm: -25, weapon: 25, off_arm: 25, ladle: -25}
  strike-breath:
    25: {ease: in, body: {move: [0, 3], scale: [102, 94]}, blaze: {scale: 175}, arm: -45, weapon: 55, off_arm: 45, ladle: -45}
    70: {body: {move: [0, 2]}, blaze: {scale: 150}, arm: -35, weapon: 45, off_arm: 35, ladle: -35}
  windup-shot: windup-breath
  strike-shot: strike-breath
  windup-roll: windup-stomp
  strike-roll: strike-stomp
  windup-fall:
    100: {all: {turn: -24, move: [8, -2]}, head: 14, arm: -55, weapon: 40, off_arm: 60, ladle: 30, leg: 18, off_leg: 25}
  strike-fall:
    33: {ease: in, show: [eyes_shut, steam], body: {turn: -14, move: [0, 17], scale: [106, 88]}, head: -30, arm: -10, weapon: 100, leg: -70, off_leg: 70}
    100: {ease: out, show: [eyes_shut], body: {turn: -11, move: [0, 15]}, head: -24, arm: -5, weapon: 95, off_arm: 25, leg: -65, off_leg: 65}
  toppled:
    33: {ease: in, show: [eyes_shut, steam], body: {turn: -14, move: [0, 17], scale: [106, 88]}, head: -30, arm: -10, weapon: 100,
         leg: -70, off_leg: 70}
    100: {ease: out, show: [eyes_shut], body: {turn: -11, move: [0, 15]}, head: -24, arm: -5, weapon: 95, off_arm: 25, leg: -65,
          off_leg: 65, all: {move: [0, -7], scale: [100, 106]}, ground_shadow: {move: [0, -5]}}
  death:
    20: {body: {scale: [110, 104]}, head: {scale: [120, 80]}, arm: -60, weapon: 60, off_arm: 60}
    45: {show: [eyes_shut, steam], body: {turn: 4, scale: [120, 110]}, head: {turn: 30, move: [4, -16]}, jaw: {turn: 25, move: [0, 8]},
         smoke: {scale: 190}, arm: -90, weapon: 140, off_arm: 95}
    68: {ease: in, show: [eyes_shut, steam], body: {move: [0, 16], scale: [112, 60]}, head: {turn: -70, move: [-20, 10]}, steam: {scale: 130},
         weapon: 120, leg: -70, off_leg: 70}
    72: {hide: [all], show: [carcass, steam], carcass: {scale: [105, 90]}, steam: {scale: 140, fade: 30}}
    100: {ease: out, drain: 35, hide: [all], show: [carcass]}
