# yaml-language-server: $schema=../../../schemas/clips.json
# How any picture moves when no rig says otherwise. docs/puppets.md explains the keys.
rest:
  50: {all: {scale: [98.5, 102.5]}}
sleep:
  0: {all: {turn: 5, scale: [104, 91]}}
  50: {all: {turn: 4, scale: [102, 95]}}
walk:
  20: {all: {turn: 2, scale: [105, 94]}}
  50: {ease: out, all: {turn: 5, move: [0, -8], scale: [96, 104]}, ground_shadow: {scale: 85}}
  85: {ease: in, all: {scale: [104, 95]}}
windup:
  100: {ease: out, all: {turn: -11, move: [-3, 0], scale: [97, 104]}}
strike:
  33: {ease: in, all: {turn: 15, move: [6, 0], scale: [106, 94]}}
  55: {all: {turn: 9, move: [4, 0]}}
windup-stomp:
  35: {all: {scale: [107, 90]}}
  100: {ease: out, all: {turn: -4, move: [0, -9], scale: [94, 108]}, ground_shadow: {scale: 85}}
strike-stomp:
  33: {ease: in, all: {scale: [117, 80]}}
  65: {all: {scale: [97, 104]}}
windup-charge:
  100: {all: {turn: 6, move: [-7, 0], scale: [106, 89]}}
strike-charge:
  15: {all: {turn: 12, scale: [110, 93]}}
  50: {all: {turn: 12, scale: [110, 93]}}
  75: {all: {turn: -6, scale: [94, 103]}}
windup-breath:
  100: {all: {turn: -7, scale: [108, 109]}}
strike-breath:
  25: {ease: in, all: {turn: 7, scale: [104, 92]}}
  70: {all: {turn: 6, scale: [100, 93]}}
windup-shake:
  100: {all: {scale: [107, 91]}}
strike-shake:
  17: {all: -10}
  33: {all: 10}
  50: {all: -8}
  67: {all: 6}
  83: {all: -3}
windup-roll:
  100: {all: {turn: -18, move: [0, -4]}}
strike-roll:
  33: {ease: in, all: {turn: 50, move: [-22, -14], scale: [100, 90]}}
  60: {all: {turn: 40, move: [-18, -12]}}
flinch:
  20: {ease: out, all: {turn: -10, move: [-4, 0], scale: [107, 90]}}
  60: {all: {turn: 3, scale: [98, 103]}}
stagger:
  0: {all: {turn: -7, scale: [102, 94]}}
  50: {all: {turn: 7, scale: [102, 94]}}
ridden:
  0: {all: {turn: -2.5, scale: [101, 98]}}
  50: {all: {turn: 2.5, scale: [101, 98]}}
toppled:
  25: {all: {turn: 6}}
  75: {ease: in, all: {turn: -84, move: [42, -26], scale: [86, 100]}}
  100: {ease: out, all: {turn: -78, move: [41, -24], scale: [94, 98]}}
death:
  17: {ease: out, all: {turn: -8, move: [0, -4], scale: [95, 107]}}
  38: {all: {turn: 7, scale: [103, 93]}}
  75: {ease: in, drain: 25, all: {turn: -92, move: [42, -22], scale: [74, 100]}}
  87: {ease: out, drain: 45, all: {turn: -86, move: [42, -27], scale: [88, 98]}}
  100: {ease: in, drain: 65, all: {turn: -90, move: [42, -24], scale: [82, 98]}}
