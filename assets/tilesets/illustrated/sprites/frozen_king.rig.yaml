# yaml-language-server: $schema=../../../schemas/rig.json
pivot: [96, 184]
cameo: {corner: [52, -2], size: 88}
pieces:
  throne: {grounded: true}
  off_leg: {pivot: [74, 132]}
  leg: {pivot: [118, 132]}
  body: {pivot: [96, 132]}
  mantle: {parent: body}
  off_arm: {parent: body, pivot: [50, 72]}
  sword: {parent: off_arm, pivot: [30, 129]}
  arm: {parent: body, pivot: [142, 72]}
  orb: {parent: arm, pivot: [162, 126]}
  head: {parent: body, pivot: [96, 60]}
  eyes_shut: {parent: head, hidden: true}
  face_wound: {parent: head, if_broken: face}
  beard: {parent: head, pivot: [96, 60], if_whole: beard}
  stubble: {parent: head, if_broken: beard}
  moustache: {parent: head}
  circlet: {parent: head, pivot: [96, 28]}
  crown_ice: {parent: head, if_whole: crown}
  sword_ice: {grounded: true, if_whole: sword_ice}
  orb_ice: {grounded: true, if_whole: orb_ice}
  foot_ice: {grounded: true, if_whole: foot_ice}
  sword_melt: {grounded: true, if_broken: sword_ice}
  orb_melt: {grounded: true, if_broken: orb_ice}
# Only the head moves in what he can do while frozen.
clips:
  rest: {50: {head: {move: [0, 0.5]}, beard: 1.5}}
  sleep:
    0: {show: [eyes_shut], head: {turn: 5, move: [0, 2]}, beard: -5}
    50: {show: [eyes_shut], head: {turn: 4, move: [0, 1.5]}, beard: -3}
  walk:
    25: {body: -2, leg: {move: [0, -5]}, beard: 4}
    75: {body: 2, off_leg: {move: [0, -5]}, beard: -4}
  windup: {100: {head: {move: [0, -2], scale: 105}, beard: {scale: [105, 95]}}}
  strike:
    33: {ease: in, head: {move: [0, 3], scale: 112}, beard: -5}
  windup-breath: {100: {show: [eyes_shut], body: {scale: [102, 104]}, head: {turn: -5, move: [0, -2], scale: 106}}}
  strike-breath:
    25: {ease: in, head: {move: [0, 3], scale: 114}, beard: {turn: -14, scale: [115, 95]}, moustache: {scale: 125}}
    70: {head: {move: [0, 3], scale: 112}, beard: {turn: 10, scale: [112, 96]}, moustache: {scale: 120}}
  windup-sweep: {100: {body: 6, head: -6, off_arm: 105, sword: -60, beard: -6}}
  strike-sweep:
    33: {ease: in, body: {turn: -7, move: [0, 3]}, head: 6, off_arm: 10, sword: -140, beard: 12}
    62: {body: -5, off_arm: -10, sword: -160}
  windup-stomp: {100: {body: -5, head: 5, leg: {turn: -18, move: [2, -12]}}}
  strike-stomp:
    33: {ease: in, body: {move: [0, 3], scale: [104, 94]}, leg: {move: [2, 1]}, beard: {scale: [108, 92]}}
  windup-throw: {100: {body: -4, head: 6, arm: -110, orb: {turn: 110, scale: 120}}}
  strike-throw:
    33: {ease: in, body: 5, arm: -45, orb: {turn: 45, scale: 150}, beard: -8}
  windup-charge: {100: {body: {move: [0, 4], scale: [104, 94]}, head: {move: [0, 4]}, off_arm: 20, arm: -20}}
  strike-charge:
    17: {body: {turn: -4, move: [0, -7]}, off_arm: 45, sword: -50, arm: -25, leg: {move: [0, -9]}}
    40: {body: {turn: 4, move: [0, -6]}, off_arm: 35, sword: -70, arm: -35, off_leg: {move: [0, -9]}}
  windup-swat: {100: {head: -8, off_arm: 30, sword: -30}}
  strike-swat:
    33: {ease: in, show: [eyes_shut], body: {scale: [103, 96]}, head: 7, off_arm: -75, sword: 30}
  windup-shake: {100: {show: [eyes_shut], body: {scale: [104, 94]}, head: {move: [0, 3]}}}
  strike-shake:
    17: {body: -5, head: -9, beard: 14}
    33: {body: 5, head: 9, beard: -14}
    50: {body: -4, head: -7, beard: 12}
    75: {body: 2, head: 4, beard: -6}
  windup-roll: windup-shake
  strike-roll:
    33: {ease: in, drain: 70, body: {scale: [107, 106]}, head: {move: [0, -2]}, beard: {scale: 115}}
  flinch: {21: {ease: out, show: [eyes_shut], head: -7, beard: 8}}
  stagger:
    0: {show: [eyes_shut], body: -2, head: {turn: -11, move: [0, 4]}, beard: 11, circlet: -6}
    50: {show: [eyes_shut], body: 2, head: {turn: 11, move: [0, 4]}, beard: -11, circlet: 6}
  ridden:
    0: {head: -8, beard: 8}
    50: {head: 8, beard: -8}
  toppled:
    100: {ease: in, show: [eyes_shut], body: {turn: 4, move: [0, 2], scale: [103, 98]}, head: {turn: 14, move: [0, 1]}, beard: -22,
          circlet: 12}
  death:
    25: {ease: out, show: [eyes_shut], body: {scale: [98, 108]}, head: -12, off_arm: 90, sword: -70, arm: -90, orb: 80}
    70: {ease: in, drain: 25, show: [eyes_shut], hide: [crown_ice, sword_ice, orb_ice, foot_ice], body: {turn: 5, move: [0, 9], scale: [104, 84]},
         head: {turn: 18, move: [0, 9]}, beard: -20, sword: -60, circlet: {turn: 50, move: [12, 8]}}
    100: {ease: in, drain: 55, show: [eyes_shut], hide: [crown_ice, sword_ice, orb_ice, foot_ice], body: {turn: 7, move: [0, 14], scale: [106, 74]},
          head: {turn: 24, move: [0, 14]}, beard: -30, sword: {turn: 85, move: [0, 16]}, orb: {move: [2, 18]}, circlet: {turn: 70, move: [34, 46]}}
