# yaml-language-server: $schema=../../../schemas/rig.json
# Drawn heading south, so a move down is forward. The neck stays put, to meet the body.
pieces:
  neck: {grounded: true}
  west_leg: {parent: neck, pivot: [10, 6]}
  east_leg: {parent: neck, pivot: [22, 6]}
  head: {pivot: [16, 9]}
  west_feeler: {parent: head, pivot: [10, 14]}
  east_feeler: {parent: head, pivot: [22, 14]}
  west_fang: {parent: head, pivot: [11, 20]}
  east_fang: {parent: head, pivot: [21, 20]}
  eyes_dead: {parent: head, hidden: true}
clips:
  rest:
    33: {west_feeler: 22, east_feeler: 8, west_fang: 10, east_fang: -10}
    67: {west_feeler: -8, east_feeler: -22, west_fang: -6, east_fang: 6}
  sleep:
    0: {head: {move: [0, -6]}, west_feeler: 110, east_feeler: -110, west_fang: -14, east_fang: 14}
    50: {head: {move: [0, -5]}, west_feeler: 102, east_feeler: -102, west_fang: -12, east_fang: 12}
  walk:
    25: {head: 8, west_leg: 28, east_leg: 28, west_feeler: 20, east_feeler: -20}
    75: {head: -8, west_leg: -28, east_leg: -28, west_feeler: -10, east_feeler: 10}
  # It rears, and so looms larger.
  windup:
    100: {head: {move: [0, -14], scale: 140}, west_feeler: 85, east_feeler: -85, west_fang: {turn: 52, scale: 135},
          east_fang: {turn: -52, scale: 135}, west_leg: {turn: 35, scale: 135}, east_leg: {turn: -35, scale: 135}}
  strike:
    33: {ease: in, head: {turn: 22, move: [0, 10], scale: 125}, west_feeler: 50, east_feeler: -50,
         west_fang: {turn: -20, scale: 130}, east_fang: {turn: 20, scale: 130}}
    58: {head: {turn: -18, move: [0, 6], scale: 112}, west_fang: -16, east_fang: 16}
  flinch:
    20: {ease: out, head: {turn: -12, move: [0, -10]}, west_feeler: 70, east_feeler: -70, west_fang: 28, east_fang: -28,
         west_leg: 25, east_leg: -25}
  stagger:
    0: {head: -22, west_feeler: 60, east_feeler: 20, west_fang: 18, east_fang: -18}
    50: {head: 22, west_feeler: -20, east_feeler: -60, west_fang: 24, east_fang: -24}
  ridden: stagger
  toppled:
    100: {ease: in, head: {turn: 38, scale: [82, 100]}, west_feeler: 45, east_feeler: -45, west_fang: 25, east_fang: -25,
          west_leg: 50, east_leg: -50}
  death:
    21: {ease: out, head: {turn: -30, scale: 135}, west_feeler: 95, east_feeler: -95, west_fang: 55, east_fang: -55,
         west_leg: 45, east_leg: -45}
    42: {head: {turn: 34, scale: 118}, west_feeler: 20, east_feeler: -20, west_fang: -15, east_fang: 15, west_leg: -40,
         east_leg: 40}
    67: {ease: in, drain: 30, show: [eyes_dead], head: -24, west_feeler: 70, east_feeler: -70, west_fang: 35, east_fang: -35,
         west_leg: 45, east_leg: -45, neck: {fade: 65}}
    100: {drain: 60, show: [eyes_dead], head: {turn: -18, scale: 92}, west_feeler: {turn: -25, scale: 80},
          east_feeler: {turn: 25, scale: 80}, west_fang: 22, east_fang: -22, west_leg: {scale: 40}, east_leg: {scale: 40},
          neck: {fade: 100}}
