# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  body: {pivot: [16, 18]}
  west_wing: {parent: body, pivot: [13, 17]}
  east_wing: {parent: body, pivot: [19, 17]}
  gust: {pivot: [16, 24], hidden: true}
clips:
  rest:
    50: {body: {move: [0, -3]}, west_wing: -12, east_wing: 12}
  walk:
    25: {west_wing: 16, east_wing: -16}
    62: {body: {turn: 5, move: [0, -9]}, west_wing: -45, east_wing: 45, ground_shadow: {scale: 80}}
  windup:
    30: {west_wing: -25, east_wing: 25}
    100: {ease: out, body: {move: [0, -8]}, west_wing: {turn: 24, move: [-4, -8], scale: 145},
          east_wing: {turn: -24, move: [4, -8], scale: 145}, ground_shadow: {scale: 70}}
  strike:
    33: {ease: in, show: [gust], body: {move: [0, -10]}, west_wing: {turn: -75, scale: 120}, east_wing: {turn: 75, scale: 120}}
    67: {show: [gust], body: {move: [0, -6]}, west_wing: -30, east_wing: 30, gust: {scale: 135, fade: 100}}
    83: {gust: {fade: 100}}
