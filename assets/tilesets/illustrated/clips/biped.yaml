# yaml-language-server: $schema=../../../schemas/clips.json
# For a giant on two legs, seen from the front, with its arms hanging and a weapon upright in the east hand.
# Pieces: body, head, jaw, arm, weapon, off_arm, leg, off_leg, tail. Hidden ones: eyes_shut, mouth_open, missile.
rest:
  50: {body: {scale: [101.5, 103]}, head: {move: [0, 0.4]}, arm: -3, off_arm: 3, weapon: 4, tail: 6}
sleep:
  0: {show: [eyes_shut], body: {move: [0, 7], scale: [103, 95]}, head: {turn: 13, move: [0, 6]}, arm: 4, weapon: 35,
      off_arm: -10, leg: -35, off_leg: 35}
  50: {show: [eyes_shut], body: {move: [0, 7], scale: [105, 99]}, head: {turn: 9, move: [0, 5]}, arm: 1, weapon: 38,
       off_arm: -7, leg: -35, off_leg: 35}
walk:
  25: {all: -4, body: {move: [0, -2]}, head: 3, leg: {turn: -10, move: [0, -7]}, arm: 7, off_arm: 12, weapon: -8, tail: 10}
  50: {ease: in, body: {move: [0, 2], scale: [103, 97]}}
  75: {all: 4, body: {move: [0, -2]}, head: -3, off_leg: {turn: 10, move: [0, -7]}, arm: -12, off_arm: -7, weapon: 16, tail: -10}
windup:
  100: {all: -4, body: {turn: -7, scale: [98, 104]}, head: 5, arm: -150, weapon: 85, off_arm: 25, leg: {move: [0, -2]}}
strike:
  33: {ease: in, show: [mouth_open], body: {turn: 13, move: [0, 4], scale: [105, 92]}, head: {turn: -6, move: [0, 3]},
       jaw: {move: [0, 3]}, arm: -22, weapon: 125, off_arm: 45}
  62: {body: {turn: 10, move: [0, 3]}, head: {move: [0, 2]}, arm: -18, weapon: 120, off_arm: 25}
windup-sweep:
  100: {all: 3, body: 8, head: -10, arm: -85, weapon: 108, off_arm: -35, off_leg: {turn: 8, move: [0, -2]}}
strike-sweep:
  17: {ease: in, show: [mouth_open], body: {move: [0, 2]}, arm: -15, weapon: -25}
  33: {ease: none, show: [mouth_open], all: -4, body: {turn: -9, move: [0, 3]}, head: 8, jaw: {move: [0, 3]}, arm: 62,
       weapon: -155, off_arm: 55}
  62: {all: -3, body: {turn: -7, move: [0, 2]}, head: 6, arm: 66, weapon: -165, off_arm: 40}
windup-stomp:
  100: {all: -9, body: {turn: -3, move: [0, -2]}, head: 9, leg: {turn: -42, move: [5, -13]}, arm: -60, weapon: 65, off_arm: 75}
strike-stomp:
  33: {ease: in, show: [mouth_open], body: {move: [0, 6], scale: [109, 89]}, head: {move: [0, 3]}, jaw: {move: [0, 3]},
       leg: {move: [5, 0]}, off_leg: {move: [-2, 0]}, arm: -24, weapon: 45, off_arm: 24}
  62: {body: {move: [0, 1], scale: [99, 102]}, leg: {move: [4, 0]}, arm: -10, weapon: 10, off_arm: 10}
windup-charge:
  100: {body: {move: [0, 6], scale: [107, 90]}, head: {move: [0, 9], scale: 108}, arm: -28, weapon: 35, off_arm: 28,
        leg: {move: [3, 0]}, off_leg: {turn: 18, move: [-3, -3]}}
strike-charge:
  17: {show: [mouth_open], all: -5, body: {scale: [107, 92]}, head: {move: [0, 10], scale: 114}, arm: -55, weapon: 60,
       off_arm: -20, leg: {move: [0, -9]}}
  33: {show: [mouth_open], all: 5, body: {scale: [107, 92]}, head: {move: [0, 10], scale: 114}, arm: 20, weapon: -10,
       off_arm: 55, off_leg: {move: [0, -9]}}
  62: {body: {move: [0, 4], scale: [106, 93]}, head: {move: [0, 4]}, arm: -30, weapon: 30, off_arm: 30}
windup-throw:
  35: {show: [missile], body: {turn: -9, move: [0, 4]}, off_arm: 12}
  100: {show: [missile], all: -3, body: -4, head: 7, off_arm: 148, arm: -25, weapon: 30, leg: {turn: -10, move: [0, -3]}}
strike-throw:
  25: {ease: in, show: [mouth_open], all: 4, body: 10, head: -6, off_arm: 250, arm: -35, weapon: 35}
  50: {show: [mouth_open], all: 3, body: {turn: 9, move: [0, 3]}, off_arm: 310, arm: -25, weapon: 25}
  100: {off_arm: 360}
windup-breath:
  100: {show: [eyes_shut], body: {scale: [109, 107]}, head: {move: [0, -1], scale: [98, 90]}, arm: -30, weapon: 35, off_arm: 30}
strike-breath:
  25: {ease: in, show: [mouth_open], body: {move: [0, 3], scale: [100, 94]}, head: {move: [0, 6], scale: 122},
       jaw: {move: [0, 5]}, arm: -55, weapon: 65, off_arm: 55}
  70: {show: [mouth_open], body: {move: [0, 3], scale: [98, 94]}, head: {move: [0, 6], scale: 117}, jaw: {move: [0, 4]},
       arm: -48, weapon: 60, off_arm: 48}
windup-swat:
  100: {body: 3, head: -12, off_arm: 125}
strike-swat:
  33: {ease: in, show: [eyes_shut], body: {turn: 5, scale: [103, 95]}, head: {turn: 14, move: [1, 3]}, off_arm: 222}
  58: {show: [eyes_shut], body: 3, head: 9, off_arm: 205}
windup-shake:
  100: {show: [eyes_shut], body: {move: [0, 5], scale: [106, 92]}, head: {move: [0, 4]}, arm: 18, weapon: -10, off_arm: -18}
strike-shake:
  17: {show: [eyes_shut], body: -15, head: -18, arm: -50, weapon: 30, off_arm: 10, tail: 30}
  33: {show: [eyes_shut], body: 15, head: 18, arm: -10, weapon: 40, off_arm: 50, tail: -30}
  50: {show: [eyes_shut], body: -12, head: -14, arm: -40, weapon: 25, off_arm: 8, tail: 25}
  67: {body: 8, head: 10, arm: -6, weapon: 20, off_arm: 28, tail: -15}
  83: {body: -3, head: -4}
windup-roll:
  100: {show: [eyes_shut], all: {turn: -20, move: [4, -3]}, body: {move: [0, 4]}, head: {turn: -10, move: [0, 5]}, arm: 30,
        weapon: -20, off_arm: -40, leg: {turn: -25, move: [0, -6]}}
strike-roll:
  33: {ease: in, show: [eyes_shut], all: {turn: 95, move: [-42, -38], scale: [88, 94]}, head: {move: [0, 6]}, arm: 40, weapon: -30,
       off_arm: -45, leg: {move: [0, -7]}, off_leg: {move: [0, -7]}}
  58: {show: [eyes_shut], all: {turn: 70, move: [-38, -22]}, head: {move: [0, 4]}, arm: 20, off_arm: -25}
windup-scrape: windup-shake
strike-scrape: strike-shake
flinch:
  21: {ease: out, show: [eyes_shut, mouth_open], body: {turn: -6, move: [0, 2], scale: [104, 95]}, head: {turn: -12, move: [0, 1]},
       jaw: {move: [0, 2]}, arm: -22, weapon: 30, off_arm: 26}
  62: {body: 2, head: 4}
stagger:
  0: {show: [eyes_shut], body: {turn: -7, move: [0, 4], scale: [102, 94]}, head: {turn: -15, move: [0, 7]}, jaw: {move: [0, 2]},
      arm: 6, weapon: 100, off_arm: 3, leg: -8, off_leg: 8}
  50: {show: [eyes_shut], body: {turn: 6, move: [0, 4], scale: [102, 94]}, head: {turn: 15, move: [0, 7]}, jaw: {move: [0, 2]},
       arm: -6, weapon: 90, off_arm: -10, leg: -8, off_leg: 8}
ridden:
  0: {show: [mouth_open], body: -3, head: {turn: -9, move: [0, 2]}, off_arm: 105, arm: -18, weapon: 25}
  50: {show: [mouth_open], body: 3, head: {turn: 8, move: [0, 2]}, off_arm: 135, arm: -32, weapon: 35}
toppled:
  29: {show: [mouth_open], all: -12, arm: -100, weapon: 90, off_arm: 110, leg: {turn: -35, move: [2, -8]}}
  75: {ease: in, show: [eyes_shut, mouth_open], all: {turn: -82, move: [44, -24], scale: [84, 100]}, head: -16, arm: -50,
       weapon: 50, off_arm: -10, leg: -45}
  100: {ease: out, show: [eyes_shut], all: {turn: -76, move: [43, -25], scale: [92, 97]}, head: 12, arm: -20, weapon: 70,
        off_arm: -18, leg: -28, off_leg: -10}
death:
  17: {ease: out, show: [eyes_shut, mouth_open], body: {turn: -5, scale: [97, 107]}, head: -14, jaw: {move: [0, 4]}, arm: -95,
       weapon: 100, off_arm: 100}
  42: {show: [eyes_shut, mouth_open], all: 5, body: {turn: 5, move: [0, 7]}, head: {turn: 16, move: [0, 6]}, arm: 0, weapon: 80,
       leg: -30, off_leg: 30}
  75: {ease: in, drain: 15, show: [eyes_shut, mouth_open], all: {turn: -92, move: [44, -22], scale: [76, 100]}, head: 12,
       arm: -70, weapon: 120, off_arm: 10, leg: -45}
  87: {ease: out, drain: 30, show: [eyes_shut, mouth_open], all: {turn: -87, move: [44, -27], scale: [88, 98]}, head: -6,
       arm: -25, weapon: 150, leg: -25}
  100: {ease: in, drain: 50, show: [eyes_shut, mouth_open], all: {turn: -90, move: [44, -25], scale: [84, 98]},
        head: {turn: -22, move: [-3, 0]}, arm: 28, weapon: 175, off_arm: -8, leg: 8}
