# yaml-language-server: $schema=../../../schemas/clips.json
# In place of those in still.yaml, for a picture that is much wider than it is high.
windup:
  100: {ease: out, all: {turn: -7, move: [-5, -4]}}
strike:
  33: {ease: in, all: {turn: 5, move: [9, -1], scale: [105, 95]}}
  55: {all: {turn: 3, move: [6, 0]}}
stagger:
  0: {all: {turn: -3, scale: [102, 92]}}
  50: {all: {turn: 3, scale: [102, 92]}}
strike-roll:
  33: {ease: in, all: {turn: 9, move: [7, 0], scale: [108, 68]}}
  58: {all: {turn: -8, move: [-6, 0], scale: [105, 76]}}
toppled:
  25: {all: {turn: -5, move: [0, -3]}}
  75: {ease: in, all: {turn: 6, scale: [107, 66]}}
  100: {ease: out, all: {turn: 5, scale: [104, 74]}}
death:
  21: {ease: out, all: {turn: -12, move: [-4, -9]}}
  50: {ease: in, all: {turn: 8, scale: [103, 86]}}
  79: {ease: in, drain: 30, all: {turn: 3, move: [0, 3], scale: [110, 54]}}
  100: {ease: out, drain: 65, all: {turn: 4, move: [0, 3], scale: [106, 62]}}
