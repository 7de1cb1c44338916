# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  body: {pivot: [7, 27]}
  tail: {parent: body, pivot: [6.5, 19]}
  forelegs: {pivot: [20, 29]}
  head: {pivot: [20, 17]}
clips:
  rest:
    50: {head: {move: [0, 1.5]}, tail: -10}
  # Chin to the ground, haunches up.
  windup:
    100: {ease: out, body: {turn: 20, move: [-3, -1], scale: [100, 116]}, tail: {turn: -8, scale: 120},
          forelegs: {move: [4, 0], scale: [145, 45]}, head: {turn: 8, move: [3, 28], scale: [108, 90]}}
  strike:
    17: {ease: out, all: {turn: -16, move: [5, -20]}, body: {move: [-6, 0], scale: [125, 90]}, tail: -55,
         forelegs: {turn: -45, move: [22, -10]}, head: {move: [6, -3], scale: 110}, ground_shadow: {scale: 75}}
    33: {ease: in, all: {turn: 10, move: [10, -3]}, tail: -25, forelegs: {scale: [120, 80]}, head: {move: [6, 10], scale: 125}}
    62: {all: {move: [5, 0]}, head: {turn: -10, move: [0, 6], scale: 108}}
