# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  body: {pivot: [16, 20]}
  wings: {parent: body, pivot: [16, 19]}
  tail: {parent: body, pivot: [17, 23]}
  spark: {pivot: [26.5, 5.5]}
clips:
  rest:
    50: {body: {move: [0, -3]}, wings: {scale: [88, 110]}, tail: 8, spark: {turn: 20, scale: 80}}
  # The barb of its tail comes up like a scorpion's.
  windup:
    100: {ease: out, body: {turn: -16, move: [-9, -4]}, wings: {scale: [100, 150]}, tail: {turn: -10, move: [0, 2], scale: 185},
          spark: {turn: 45, move: [-3, -14], scale: 190}}
  strike:
    33: {ease: in, body: {turn: 12, move: [6, 0]}, wings: {scale: [115, 65]}, tail: {turn: 14, scale: [190, 110]},
         spark: {turn: 135, move: [40, 55], scale: 150}}
    62: {body: 5, tail: {turn: 10, scale: [135, 100]}, spark: {move: [40, 55], fade: 100}}
