# yaml-language-server: $schema=../../../schemas/rig.json
faces: west
borrows: [quadruped] # for each clip that is not below
pieces:
  far_foreleg: {pivot: [45, 64]}
  far_hind_leg: {pivot: [79, 64]}
  hind_leg: {pivot: [88, 63]}
  foreleg: {pivot: [53, 62]}
  body: {pivot: [66, 62]}
  far_wing: {parent: body, pivot: [62, 48], if_whole: wing}
  wing: {parent: body, pivot: [66, 51], if_whole: wing}
  tatters: {parent: body, pivot: [66, 51], if_broken: wing}
  tail: {parent: body, pivot: [92, 63]}
  tail_tip: {parent: tail, pivot: [114, 77], if_whole: tail}
  tail_stump: {parent: tail, if_broken: tail}
  neck: {parent: body, pivot: [44, 55]}
  head: {parent: neck, pivot: [28, 24]}
  jaw: {parent: head, pivot: [26, 28]}
  fire: {parent: head, pivot: [16, 29], hidden: true}
  horns: {parent: head, if_whole: head}
  horn_stumps: {parent: head, if_broken: head}
  eyes_shut: {parent: head, hidden: true}
clips: # written as if it faced east
  rest:
    50: {body: {scale: [100, 102]}, wing: -6, far_wing: 5, neck: 2, tail_tip: 12}
  walk:
    30: {all: {move: [0, -2]}, wing: {turn: 8, scale: [100, 112]}, far_wing: 10, tail: -6, foreleg: -14, hind_leg: 12}
    65: {all: {move: [0, -7]}, wing: {turn: -24, scale: [105, 55]}, far_wing: {turn: -20, scale: [100, 60]}, tail: 8,
         foreleg: 18, far_foreleg: 22, hind_leg: 22, far_hind_leg: 26, ground_shadow: {scale: 85}}
  windup-breath:
    100: {show: [fire], body: {scale: [102, 106]}, neck: -20, head: 6, jaw: 20, fire: {scale: 45}, wing: 10, far_wing: 14}
  strike-breath:
    25: {ease: in, show: [fire], neck: 26, head: -16, jaw: 34, fire: {turn: 10, scale: 140}, wing: -12, tail: 14}
    70: {show: [fire], neck: 22, head: -14, jaw: 30, fire: {turn: 10, scale: 110}, wing: -8, tail: 8}
  windup-throw: windup-breath
  windup-bite:
    100: {neck: -24, head: 14, jaw: 34, wing: -10}
  strike-bite:
    33: {ease: in, all: {move: [8, 0]}, neck: 48, head: -28, wing: 8, tail: 16}
  strike-throw: strike-bite
  windup-sweep:
    100: {body: 4, neck: -10, tail: 46, tail_tip: 30}
  strike-sweep:
    33: {ease: in, all: {move: [-6, 0]}, tail: {turn: -8, scale: [125, 100]}, tail_tip: -75, neck: 8}
  windup-gust:
    100: {all: {turn: -10, move: [0, -8]}, wing: {turn: 22, scale: 118}, far_wing: {turn: 26, scale: 118}, neck: 8,
          foreleg: -30, far_foreleg: -40}
  strike-gust:
    33: {ease: in, all: {move: [0, -12]}, wing: {turn: -40, scale: [120, 40]}, far_wing: {turn: -30, scale: [110, 45]}, jaw: 20}
  windup-swoop: windup-gust
  strike-swoop:
    33: {ease: in, all: {turn: 8, move: [4, -4]}, wing: {turn: -26, scale: [115, 65]}, far_wing: -34, neck: 36, head: -30, jaw: 26,
         foreleg: -45, far_foreleg: -55, hind_leg: 45, far_hind_leg: 40}
  windup-swat:
    100: {neck: -22, head: -70, jaw: 32}
  strike-swat:
    33: {ease: in, neck: -52, head: -95, wing: -14}
  toppled:
    100: {ease: in, show: [eyes_shut], all: {move: [0, 14]}, neck: 58, head: -40, jaw: 12, wing: -28, far_wing: -20,
          foreleg: -76, far_foreleg: -86, hind_leg: 70, far_hind_leg: 80}
  death:
    25: {ease: out, show: [eyes_shut], all: {turn: -14, move: [-4, -10]}, neck: -16, jaw: 34, wing: 20, foreleg: -40}
    100: {ease: in, drain: 45, show: [eyes_shut], all: {move: [0, 14]}, neck: 74, head: -62, jaw: 10, tail_tip: -70,
          wing: {turn: -34, scale: [100, 55]}, far_wing: {turn: -40, scale: 70}, foreleg: -76, far_foreleg: -86, hind_leg: 70,
          far_hind_leg: 80}
