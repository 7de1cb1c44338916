# yaml-language-server: $schema=../../../schemas/rig.json
# Drawn heading south, so a move down is forward. The neck stays put, to meet the body.
pieces:
  neck: {grounded: true}
  head: {pivot: [16, 7]}
  hood: {parent: head, pivot: [16, 10]}
  jaw: {parent: head, pivot: [16, 14]}
  tongue: {parent: head, pivot: [16, 22]}
  fangs: {parent: head, pivot: [16, 21]}
  eyes_shut: {parent: head, hidden: true}
  eyes_dead: {parent: head, hidden: true}
clips:
  rest:
    25: {head: 4, tongue: {turn: 14, scale: 135}}
    50: {tongue: {scale: 30}}
    75: {head: -4, tongue: {scale: 30}}
  sleep:
    0: {show: [eyes_shut], hide: [tongue], head: 14, hood: {scale: 78}}
    50: {show: [eyes_shut], hide: [tongue], head: 12, hood: {scale: 84}}
  walk:
    30: {head: 12, hood: {scale: 88}, tongue: {turn: -15, scale: 130}}
    70: {head: -12, hood: {scale: 88}, tongue: 15}
  # It draws back behind its hood.
  windup:
    100: {head: {move: [0, -18], scale: [112, 96]}, hood: {scale: [165, 140]}, jaw: {scale: [108, 210]},
          fangs: {scale: [105, 150]}, tongue: {move: [0, 22]}}
  strike:
    33: {ease: in, hide: [tongue], head: {move: [0, 14], scale: [100, 140]}, hood: {scale: 80}, jaw: {scale: [100, 150]},
         fangs: {scale: [100, 150]}}
    54: {hide: [tongue], head: {move: [0, 10], scale: [108, 112]}, hood: {scale: 85}}
  flinch:
    20: {ease: out, show: [eyes_shut], head: {turn: -16, move: [0, -10]}, hood: {scale: 125}, jaw: {scale: [100, 150]}}
  stagger:
    0: {show: [eyes_shut], head: -22, hood: {scale: 78}, tongue: {turn: 40, scale: 130}}
    50: {show: [eyes_shut], head: 22, hood: {scale: 78}, tongue: {turn: -40, scale: 130}}
  ridden: stagger
  toppled:
    100: {ease: in, show: [eyes_shut], head: {turn: 38, scale: [80, 100]}, hood: {scale: 78}, tongue: -45}
  death:
    21: {ease: out, show: [eyes_shut], head: {turn: -35, scale: 125}, hood: {scale: 160}, jaw: {scale: [100, 200]},
         tongue: {move: [0, 22]}}
    46: {show: [eyes_shut], head: {turn: 42, scale: 115}, hood: {scale: 125}, jaw: {scale: [100, 170]},
         tongue: {move: [0, 15]}}
    71: {ease: in, drain: 30, show: [eyes_dead], head: -26, hood: {scale: 78}, tongue: {turn: 50, scale: 150},
         neck: {fade: 70}}
    100: {drain: 60, show: [eyes_dead], head: -20, hood: {scale: 75}, tongue: {turn: 35, scale: 150}, neck: {fade: 100}}
