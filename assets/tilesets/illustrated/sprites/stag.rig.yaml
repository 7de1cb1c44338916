# yaml-language-server: $schema=../../../schemas/rig.json
faces: west
borrows: [quadruped]
pivot: [96, 122]
cameo: {corner: [-4, -2], size: 80}
pieces:
  far_foreleg: {pivot: [56, 80]}
  far_hind_leg: {pivot: [123, 76]}
  hind_leg: {pivot: [141, 76]}
  hind_shin: {parent: hind_leg, if_whole: hind_leg}
  hind_wound: {parent: hind_leg, if_broken: hind_leg}
  foreleg: {pivot: [74, 80]}
  fore_shin: {parent: foreleg, if_whole: foreleg}
  fore_wound: {parent: foreleg, if_broken: foreleg}
  body: {pivot: [100, 78]}
  moss: {parent: body}
  tail: {parent: body, pivot: [147, 63]}
  neck: {parent: body, pivot: [60, 68]}
  head: {parent: neck, pivot: [39, 50]}
  jaw: {parent: head, pivot: [32, 56]}
  eyes_shut: {parent: head, hidden: true}
  head_wound: {parent: head, if_broken: head}
  antler: {parent: head, if_whole: antlers}
  far_antler: {parent: head, if_whole: antlers}
  antler_stumps: {parent: head, if_broken: antlers}
clips:
  windup-sweep:
    100: {all: {move: [-4, 0]}, body: 5, neck: 38, head: 26, tail: 30, foreleg: -20, far_foreleg: -26}
  strike-sweep:
    33: {ease: in, all: {turn: -5, move: [9, -3]}, neck: -8, head: -22, jaw: 14, hind_leg: 22, far_hind_leg: 18}
    58: {all: {turn: -3, move: [5, -2]}, neck: -12, head: -14, hind_leg: 12}
  windup-throw: windup-sweep
  strike-throw: strike-sweep
  windup-kick:
    100: {all: {turn: 4, move: [3, -1]}, neck: -8, tail: 60, hind_leg: {turn: -38, move: [0, -4]}}
  strike-kick:
    33: {ease: in, all: {turn: 12, move: [2, -7]}, neck: -10, tail: 80, foreleg: -12, far_foreleg: -18, hind_leg: 76, far_hind_leg: 55}
    58: {all: {turn: 7, move: [1, -4]}, hind_leg: 48, far_hind_leg: 30}
  windup-bound:
    100: {all: {move: [-4, 7]}, neck: 12, foreleg: -40, far_foreleg: -44, hind_leg: -36, far_hind_leg: -40}
  strike-bound:
    17: {all: {turn: -12, move: [4, -20]}, foreleg: -70, far_foreleg: -55, hind_leg: 55, far_hind_leg: 45}
    33: {ease: in, all: {turn: 4, move: [0, 3]}, neck: 12, foreleg: -20, far_foreleg: -24}
  windup-swat:
    100: {neck: 10, head: 12}
  strike-swat:
    33: {ease: in, show: [eyes_shut], neck: -26, head: -30}
  windup-fall:
    100: {all: {turn: 8, move: [0, 6]}, neck: -16, jaw: 18, foreleg: 50, far_foreleg: -35}
  strike-fall:
    33: {ease: in, show: [eyes_shut], all: {move: [0, 17], scale: [103, 92]}, neck: 14, foreleg: -82, far_foreleg: -92, hind_leg: 80,
         far_hind_leg: 88}
    100: {show: [eyes_shut], all: {move: [0, 16]}, head: 4, foreleg: -76, far_foreleg: -86, hind_leg: 74, far_hind_leg: 82}
  toppled:
    29: {all: {turn: 7, move: [0, 5]}, head: -14, jaw: 20, tail: 45, foreleg: 45, far_foreleg: 55}
    75: {ease: in, show: [eyes_shut], all: {move: [0, 14], scale: [103, 107]}, head: -14, tail: 60, foreleg: -82, far_foreleg: -92,
         hind_leg: 80, far_hind_leg: 88, ground_shadow: {move: [0, -3]}}
    100: {ease: out, show: [eyes_shut], all: {move: [0, 13], scale: [100, 116]}, head: -14, jaw: 10, foreleg: -76, far_foreleg: -86,
          hind_leg: 74, far_hind_leg: 82, ground_shadow: {move: [0, -3]}}
  death:
    25: {ease: out, show: [eyes_shut], all: {turn: -15, move: [-7, -10]}, head: -20, jaw: 32, tail: 40, foreleg: -35, far_foreleg: -55,
         hind_leg: 15, far_hind_leg: 15}
    54: {ease: in, show: [eyes_shut], all: {turn: 8, move: [0, 6]}, head: -8, jaw: 20, tail: 45, foreleg: 60, far_foreleg: 70}
    79: {ease: in, drain: 20, show: [eyes_shut], all: {move: [0, 13], scale: [102, 110]}, head: {turn: -22, move: [0, 1]}, tail: 60,
         foreleg: 80, far_foreleg: 86, hind_leg: 80, far_hind_leg: 88, ground_shadow: {move: [0, -4]}}
    100: {ease: out, drain: 50, show: [eyes_shut], all: {move: [0, 13], scale: [100, 118]}, head: {turn: -22, move: [0, 1]}, jaw: 14,
          tail: -10, foreleg: 78, far_foreleg: 86, hind_leg: 76, far_hind_leg: 84, ground_shadow: {move: [0, -4]}}
