# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  west_legs: {pivot: [13, 21]}
  east_legs: {pivot: [19, 21]}
  body: {pivot: [16, 23]}
  web: {pivot: [16, 3], hidden: true}
clips:
  walk:
    25: {all: {move: [0, -2]}, west_legs: 14, east_legs: 14}
    75: {all: {move: [0, -2]}, west_legs: -14, east_legs: -14}
  # It rears to bite.
  windup:
    100: {ease: out, body: {move: [0, -17], scale: [122, 96]}, west_legs: {turn: 6, move: [-6, -11], scale: [92, 142]},
          east_legs: {turn: -6, move: [6, -11], scale: [92, 142]}}
  strike:
    33: {ease: in, all: {move: [6, 0]}, body: {move: [0, 8], scale: [122, 100]}, west_legs: -26, east_legs: 26}
    62: {body: {move: [0, 4], scale: [108, 100]}, west_legs: -12, east_legs: 12}
  windup-throw:
    20: {show: [web], web: {scale: 35}}
    100: {ease: out, show: [web], body: {move: [0, 6], scale: [106, 88]}, west_legs: -14, east_legs: 14}
  strike-throw:
    33: {ease: in, show: [web], body: {turn: 14, scale: [94, 110]}, west_legs: 14, east_legs: -14,
         web: {turn: 60, move: [35, -10], fade: 100}}
    62: {body: 5, web: {fade: 100}}
