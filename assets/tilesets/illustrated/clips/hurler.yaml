# yaml-language-server: $schema=../../../schemas/clips.json
# For the cyclops, and whatever is drawn in the same pieces.
# It hefts its boulder, and looks about for a use for it.
rest:
  25: {body: {scale: [101, 101.5]}, pupil: {move: [-3, 0]}, off_forearm: -4, boulder: {turn: -5, move: [0, -3]}}
  50: {body: {scale: [101.5, 102.5]}, off_arm: -4, off_forearm: 4, arm: -2}
  75: {body: {scale: [101, 101.5]}, pupil: {move: [3, 0]}, brow: 5}
sleep:
  0: {show: [eyes_shut], body: {move: [0, 9], scale: [103, 96]}, head: {turn: -20, move: [-2, 3]}, off_arm: -10,
      off_forearm: 22, arm: 8, forearm: 60, leg: {turn: -60, move: [0, 6]}, off_leg: {turn: 60, move: [0, 6]}}
  50: {show: [eyes_shut, mouth_open], body: {move: [0, 9], scale: [105, 99]}, head: {turn: -17, move: [-2, 2]}, off_arm: -10,
       off_forearm: 22, arm: 6, forearm: 60, leg: {turn: -60, move: [0, 6]}, off_leg: {turn: 60, move: [0, 6]}}
windup-stomp:
  100: {all: -12, body: {turn: -3, move: [0, -2]}, head: 16, pupil: {move: [2, 2]}, leg: {turn: -68, move: [7, -6]}, arm: -70,
        forearm: -40, off_arm: 10}
strike-stomp:
  33: {ease: in, show: [mouth_open], body: {move: [0, 6], scale: [109, 89]}, head: {move: [0, 3]}, leg: {move: [6, 0]},
       arm: -20, forearm: 30, boulder: {turn: -15, move: [0, -12]}}
  62: {body: {move: [0, 1], scale: [99, 102]}, leg: {move: [4, 0]}, boulder: {turn: -8, move: [0, -6]}}
windup-throw:
  100: {all: -5, body: -9, head: 14, pupil: {move: [3, 0]}, off_arm: 72, off_forearm: -68, boulder: {move: [0, -4], scale: 130},
        arm: -50, forearm: -25, leg: {turn: -22, move: [2, -2]}}
strike-throw:
  25: {ease: in, show: [mouth_open], all: 4, body: 12, head: -4, off_arm: 135, off_forearm: -55,
       boulder: {move: [0, -20], scale: 130, fade: 100}, arm: 5, off_leg: 15}
  55: {show: [mouth_open], hide: [boulder], all: 3, body: {turn: 12, move: [0, 3]}, off_arm: 215, off_forearm: -70,
       boulder: {fade: 100}, off_leg: 12}
  100: {off_arm: 360}
# It kicks rubble.
windup-shot:
  100: {all: 8, body: 8, head: 8, pupil: {move: [2, 2]}, leg: {move: [-2, 0]}, off_leg: {turn: 75, move: [-5, -4]}, arm: -45,
        forearm: 60, off_arm: 20}
strike-shot:
  33: {ease: in, show: [mouth_open], all: -10, body: -6, leg: {turn: -85, move: [8, -2]}, arm: -75, off_arm: -15}
  62: {all: -6, leg: {turn: -55, move: [5, -2]}, arm: -40}
windup-fall:
  100: {show: [mouth_open], all: {turn: -33, move: [12, -3]}, head: 22, pupil: {scale: 55}, brow: {move: [0, -3]}, arm: -55,
        forearm: -30, off_arm: 10, off_forearm: -30, leg: 18, off_leg: 30}
strike-fall:
  33: {ease: in, show: [eyes_shut, mouth_open], hide: [boulder], all: {turn: -84, move: [44, -22], scale: [82, 100]}, arm: -50,
       off_arm: -55, leg: -45}
  100: {ease: out, show: [eyes_shut], hide: [boulder], all: {turn: -78, move: [43, -23], scale: [90, 97]}, head: 14, arm: 5,
        forearm: 45, off_arm: -60, off_forearm: 60, leg: -28}
toppled:
  29: {show: [mouth_open], all: -16, pupil: {scale: 55}, arm: -95, forearm: -40, off_arm: 25, leg: {turn: -45, move: [3, -5]}}
  75: {ease: in, show: [eyes_shut, mouth_open], hide: [boulder], all: {turn: -84, move: [44, -31], scale: [92, 100]}, arm: -50,
       off_arm: -55, leg: -45, ground_shadow: {move: [0, -7]}}
  100: {ease: out, show: [eyes_shut], hide: [boulder], all: {turn: -78, move: [43, -32], scale: [101, 97]}, head: 14, arm: 5, forearm: 45,
        off_arm: -60, off_forearm: 60, leg: -28, ground_shadow: {move: [0, -7]}}
windup-swat:
  100: {body: -3, head: 12, pupil: {move: [0, -2]}, arm: -105, forearm: -45}
strike-swat:
  33: {ease: in, show: [eyes_shut], body: {turn: -5, move: [0, 2]}, head: {turn: -12, move: [0, 3]}, arm: -140, forearm: -105}
  58: {show: [eyes_shut], head: -8, arm: -130, forearm: -85}
stagger:
  0: {body: {turn: -7, move: [0, 4], scale: [102, 95]}, head: {turn: -16, move: [0, 5]}, pupil: {move: [-4, -1], scale: 60},
      brow: {turn: 12, move: [0, -2]}, arm: 22, off_arm: -35, off_forearm: 10, leg: -8, off_leg: 8}
  50: {body: {turn: 6, move: [0, 4], scale: [102, 95]}, head: {turn: 16, move: [0, 5]}, pupil: {move: [4, 2], scale: 60},
       brow: {turn: -12, move: [0, -2]}, arm: 8, off_arm: -42, off_forearm: 5, leg: -8, off_leg: 8}
ridden:
  0: {show: [mouth_open], body: -3, head: -9, pupil: {move: [-3, -1]}, arm: -95, forearm: -85}
  50: {show: [mouth_open], body: 3, head: 8, pupil: {move: [3, -1]}, arm: -115, forearm: -50, off_arm: -10}
# Its boulder flies up, and comes down on its head.
death:
  17: {ease: out, show: [mouth_open], body: {scale: [97, 106]}, pupil: {scale: 50}, brow: {move: [0, -3]},
       boulder: {turn: 40, move: [14, -36]}, arm: -80, forearm: -30}
  33: {pupil: {move: [0, -3], scale: 60}, brow: {move: [0, -4]}, boulder: {turn: 90, move: [30, -44]}, arm: -30}
  46: {ease: in, show: [eyes_shut, mouth_open], body: {move: [0, 6], scale: [108, 88]}, head: {move: [0, 5], scale: [112, 80]},
       boulder: {turn: 120, move: [32, -12]}, arm: -50, leg: -25, off_leg: 25}
  58: {show: [eyes_shut], all: -12, head: -12, boulder: {turn: 200, move: [62, -22], fade: 50}, arm: -30, leg: -25}
  75: {ease: in, show: [eyes_shut, mouth_open], hide: [boulder], all: {turn: -88, move: [44, -22], scale: [78, 100]},
       boulder: {turn: 260, move: [80, 10], fade: 100}, arm: -60, off_arm: -50, leg: -45}
  79: {drain: 20, hide: [all], show: [carcass, dust], carcass: {scale: [108, 115]}}
  100: {ease: out, drain: 45, hide: [all], show: [carcass, dust], carcass: {move: [0, -8], scale: [104, 122]},
        dust: {scale: 135, fade: 100}}
