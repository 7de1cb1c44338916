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
  33: {ease: in, all: {move: [0, -72], scale: [104, -80]}}
  55: {all: {move: [0, -72], scale: [104, -80]}}
toppled:
  25: {all: {turn: -5, move: [0, -3]}}
  75: {ease: in, all: {turn: 6, scale: [107, 66]}}
  100: {ease: out, all: {turn: 5, scale: [104, 74]}}
death:
  21: {ease: out, all: {turn: -9, move: [0, -7]}}
  46: {all: {turn: 4, scale: [104, 84]}}
  79: {ease: in, drain: 30, all: {move: [0, -60], scale: [106, -68]}}
  100: {ease: out, drain: 65, all: {move: [0, -66], scale: [102, -78]}}
