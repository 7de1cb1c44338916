# yaml-language-server: $schema=../../../schemas/rig.json
# Drawn heading south, so a move down is forward. The neck stays put, to meet the body.
pieces:
  neck: {grounded: true}
  head: {pivot: [16, 10]}
  throat: {parent: head, pivot: [16, 19]}
  teeth: {parent: throat, if_whole: maw}
  broken_teeth: {parent: head, if_broken: maw}
  west_tusk: {parent: head, pivot: [5, 16], if_whole: maw}
  east_tusk: {parent: head, pivot: [27, 16], if_whole: maw}
  gravel: {parent: throat, hidden: true}
clips:
  rest:
    50: {throat: {scale: 92}, teeth: 14, west_tusk: 7, east_tusk: -7}
  sleep:
    0: {throat: {scale: 55}, west_tusk: -20, east_tusk: 20}
    50: {throat: {scale: 64}, west_tusk: -17, east_tusk: 17}
  walk:
    30: {head: 7, teeth: 20, west_tusk: 16, east_tusk: -16}
    70: {head: -7, teeth: -12, west_tusk: -12, east_tusk: 12}
  windup-sweep:
    100: {head: {scale: 135}, throat: {scale: 118}, teeth: -60, west_tusk: {turn: 62, scale: 115},
          east_tusk: {turn: -62, scale: 115}}
  strike-sweep:
    33: {ease: in, head: {turn: 24, move: [0, 10], scale: 135}, throat: {scale: 70}, teeth: 60, west_tusk: -24, east_tusk: 24}
    50: {head: {scale: 130}, teeth: 100, west_tusk: 35, east_tusk: -35}
    67: {head: {turn: -20, scale: 120}, throat: {scale: 70}, teeth: 60, west_tusk: -24, east_tusk: 24}
  windup-lunge:
    100: {head: {move: [0, -22], scale: [104, 84]}, throat: {scale: 62}, west_tusk: {turn: -20, scale: [100, 165]},
          east_tusk: {turn: 20, scale: [100, 165]}}
  strike-lunge:
    33: {ease: in, head: {move: [0, 16], scale: [108, 140]}, throat: {scale: 112}, west_tusk: 28, east_tusk: -28}
    58: {head: {move: [0, 10], scale: [104, 115]}, throat: {scale: 75}, west_tusk: -20, east_tusk: 20}
  windup-stomp:
    100: {head: {turn: 62, scale: 118}, throat: {scale: 75}}
  strike-stomp:
    33: {ease: in, head: {turn: -70, scale: 125}}
    58: {head: {turn: 45, scale: 112}}
    79: {head: -18}
  windup-gravel:
    100: {show: [gravel], head: {move: [0, -10], scale: [145, 115]}, gravel: {scale: 110}}
  strike-gravel:
    33: {ease: in, show: [gravel], head: {move: [0, 8], scale: [92, 120]}, gravel: {move: [0, 35], scale: 130}}
    70: {show: [gravel], head: {scale: [96, 108]}, gravel: {move: [0, 80], scale: 160, fade: 100}}
  flinch:
    20: {ease: out, head: {turn: -10, move: [0, -10], scale: [110, 88]}, throat: {scale: 65}, west_tusk: 28, east_tusk: -28}
  stagger:
    0: {head: -20, throat: {scale: [100, 62]}, west_tusk: 35, east_tusk: 12}
    50: {head: 20, throat: {scale: [100, 62]}, west_tusk: -12, east_tusk: -35}
  ridden: stagger
  toppled:
    100: {ease: in, head: {turn: 35, scale: [85, 100]}, throat: {scale: [70, 85]}, west_tusk: 30, east_tusk: -30}
  # It crumbles.
  death:
    21: {ease: out, head: {turn: -22, scale: 145}, throat: {scale: 118}, teeth: 90, west_tusk: 65, east_tusk: -65}
    46: {show: [gravel], head: {turn: 24, scale: 130}, teeth: 140, west_tusk: 30, east_tusk: -30}
    71: {ease: in, drain: 40, show: [gravel], head: {turn: -8, scale: [110, 82]}, throat: {scale: 70}, teeth: 160,
         west_tusk: {turn: 25, move: [-4, 10]}, east_tusk: {turn: -25, move: [4, 10]}, gravel: {move: [0, 35], scale: 170},
         neck: {fade: 70}}
    100: {drain: 80, show: [gravel], head: {turn: -8, scale: [108, 78]}, throat: {scale: 50}, teeth: 160,
          west_tusk: {turn: -45, move: [-4, 22]}, east_tusk: {turn: 45, move: [4, 22]}, gravel: {move: [0, 50], scale: 240},
          neck: {fade: 100}}
