# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  body: {pivot: [16, 16]}
  west_wing: {parent: body, pivot: [13.5, 16]}
  east_wing: {parent: body, pivot: [18.5, 16]}
clips:
  rest:
    25: {west_wing: 12, east_wing: -12}
    75: {body: {move: [0, -4]}, west_wing: -20, east_wing: 20}
  walk:
    25: {west_wing: 28, east_wing: -28}
    62: {body: {turn: 6, move: [0, -9]}, west_wing: -48, east_wing: 48, ground_shadow: {scale: 80}}
  windup:
    100: {ease: out, body: {turn: -8, move: [0, -10]}, west_wing: {turn: 42, move: [-4, -5], scale: 125},
          east_wing: {turn: -42, move: [4, -5], scale: 125}, ground_shadow: {scale: 70}}
  strike:
    33: {ease: in, body: {turn: 16, move: [10, 10], scale: 118}, west_wing: {turn: -50, scale: 85},
         east_wing: {turn: 50, scale: 85}}
    67: {body: {move: [4, 3]}, west_wing: 18, east_wing: -18}
