# yaml-language-server: $schema=../../../schemas/rig.json
faces: west
borrows: [quadruped]
pivot: [84, 118]
cameo: {corner: [-8, 6], size: 88}
pieces:
  far_foreleg: {pivot: [48, 98]}
  body: {pivot: [84, 112]}
  foreleg: {pivot: [72, 92]}
  flipper: {parent: foreleg, if_whole: flipper}
  flipper_wound: {parent: foreleg, if_broken: flipper}
  tail: {parent: body, pivot: [133, 102]}
  flukes: {parent: tail, if_whole: tail}
  tail_wound: {parent: tail, if_broken: tail}
  harpoon: {parent: body, pivot: [112, 50], if_whole: old_harpoon}
  harpoon_wound: {parent: body, if_broken: old_harpoon}
  head: {parent: body, pivot: [46, 54]}
  eyes_shut: {parent: head, hidden: true}
  head_wound: {parent: head, if_broken: head}
  tusks: {parent: head, if_whole: tusks}
  tusk_stumps: {parent: head, if_broken: tusks}
  muzzle: {parent: head}
clips:
  walk:
    30: {all: -3, body: {scale: [94, 107]}, tail: 20, foreleg: -20, far_foreleg: -15}
    70: {ease: in, body: {scale: [106, 93]}, head: 4, tail: -10, foreleg: 18}
  windup-sweep: {100: {all: {turn: -10, move: [-4, -6]}, body: {scale: [97, 106]}, head: -42, tail: 20}}
  strike-sweep:
    33: {ease: in, all: {turn: 3, move: [9, 0]}, body: {scale: [104, 92]}, head: {turn: -6, move: [4, 6]}, tail: 35}
  windup-charge: {100: {all: {move: [-7, 0]}, body: {scale: [90, 106]}, head: -12, tail: 40, foreleg: -30, far_foreleg: -25}}
  strike-charge:
    17: {body: {scale: [110, 82]}, head: {turn: -35, move: [4, 6]}, harpoon: -25, tail: 25, foreleg: 95, far_foreleg: 80}
    62: {body: {scale: [108, 85]}, head: {turn: -30, move: [3, 5]}, harpoon: -15, foreleg: 85, far_foreleg: 70}
  windup-slap: {100: {all: {turn: 5, move: [0, -4]}, head: -10, tail: {turn: 70, scale: 115}}}
  strike-slap:
    33: {ease: in, body: {scale: [104, 95]}, tail: {turn: -25, scale: 125}}
  windup-throw: {100: {body: {scale: [105, 90]}, head: -20, tail: 30}}
  strike-throw:
    17: {all: {turn: -8, move: [0, -10]}, head: -25, foreleg: -40}
    33: {ease: in, all: {scale: [108, 86]}, head: -12, tail: 40}
  windup-swat: {100: {head: -30}}
  strike-swat:
    33: {ease: in, show: [eyes_shut], body: -4, head: {turn: -125, move: [-8, -3]}}
  sleep: {0: {show: [eyes_shut], body: {scale: [104, 88]}, head: {turn: -25, move: [0, 6]}}}
  toppled:
    100: {ease: in, show: [eyes_shut], body: {scale: [104, 98]}, head: {turn: -48, move: [0, 2]}, tail: 45, foreleg: 110,
          all: {move: [0, -5]}, ground_shadow: {move: [0, -4]}}
  death:
    30: {ease: out, show: [eyes_shut], all: {turn: -14, move: [-5, -9]}, head: -45, tail: 30, foreleg: -50}
    75: {ease: in, drain: 20, show: [eyes_shut], body: {scale: [104, 102]}, head: {turn: -58, move: [0, 5]}, tail: 50, foreleg: 80,
         all: {move: [0, -6]}, ground_shadow: {move: [0, -5]}}
    100: {ease: out, drain: 50, show: [eyes_shut], body: {scale: [104, 102]}, head: {turn: -58, move: [0, 5]}, tail: -10, foreleg: 30,
          all: {move: [0, -6]}, ground_shadow: {move: [0, -5]}}
