# yaml-language-server: $schema=../../../schemas/clips.json
# For a beast on four legs, seen from the side. Its legs hang from nothing, so that its body can sink between them.
# Pieces: body, head, jaw, tail, foreleg, hind_leg, far_foreleg, far_hind_leg. Hidden ones: eyes_shut, mouth_open.
rest:
  50: {body: {move: [0, -0.6], scale: [100, 102]}, head: 2, tail: 8}
sleep:
  0: {show: [eyes_shut], all: {move: [0, 15]}, head: 7, tail: -8, foreleg: -72, far_foreleg: -78, hind_leg: -72, far_hind_leg: -76}
  50: {show: [eyes_shut], all: {move: [0, 15]}, body: {scale: [100, 104]}, head: 5, tail: -4, foreleg: -72, far_foreleg: -78,
       hind_leg: -72, far_hind_leg: -76}
walk:
  25: {body: {turn: -1, move: [0, -1.5]}, head: -3, tail: 12, foreleg: {turn: -18, move: [0, -3]}, far_foreleg: 14, hind_leg: 13,
       far_hind_leg: {turn: -16, move: [0, -3]}}
  50: {ease: in, body: {move: [0, 1.5]}, head: 3}
  75: {body: {turn: 1, move: [0, -1.5]}, head: -2, tail: -8, foreleg: 14, far_foreleg: {turn: -18, move: [0, -3]},
       hind_leg: {turn: -16, move: [0, -3]}, far_hind_leg: 13}
windup:
  100: {show: [mouth_open], all: {move: [-6, 0]}, body: -4, head: -16, jaw: 22, tail: 25, foreleg: -14, far_foreleg: -18,
        hind_leg: -12, far_hind_leg: -12}
strike:
  33: {ease: in, all: {move: [10, 0]}, body: 3, head: {turn: 12, move: [4, 0]}, tail: -10, foreleg: 16, far_foreleg: 8,
       hind_leg: 22, far_hind_leg: 20}
  58: {all: {move: [7, 0]}, body: 2, head: 8, foreleg: 12, far_foreleg: 6, hind_leg: 16, far_hind_leg: 14}
windup-stomp:
  25: {body: {move: [0, 3]}, head: 6}
  100: {show: [mouth_open], all: {turn: -20, move: [-10, -13]}, head: -8, jaw: 20, tail: 25, foreleg: -42, far_foreleg: -62,
        hind_leg: 20, far_hind_leg: {turn: 18, move: [0, 3]}}
strike-stomp:
  33: {ease: in, all: {scale: [104, 93]}, body: {turn: 3, move: [0, 3]}, head: 10, tail: 35, foreleg: -10, far_foreleg: -14}
  62: {body: {move: [0, -1]}, head: -3}
windup-charge:
  45: {all: {move: [-4, 0]}, body: {turn: 3, move: [0, 2]}, head: 9, tail: 25, foreleg: {turn: -28, move: [0, -5]}}
  100: {all: {move: [-7, 0]}, body: {turn: 5, move: [0, 4]}, head: {turn: 14, move: [0, 2]}, tail: 55,
        foreleg: {turn: 34, move: [0, -1]}, far_foreleg: -20, hind_leg: -14, far_hind_leg: -10}
strike-charge:
  17: {all: {move: [0, -4]}, body: 2, head: 14, tail: 65, foreleg: -46, far_foreleg: -30, hind_leg: 42, far_hind_leg: 28}
  33: {all: {turn: 2, move: [5, 0]}, body: 3, head: 16, tail: 50, foreleg: 28, far_foreleg: 36, hind_leg: -26, far_hind_leg: -32}
  62: {all: {turn: -4, move: [0, -1]}, head: -14, tail: 15, foreleg: -26, far_foreleg: -30, hind_leg: -10, far_hind_leg: -10}
windup-breath:
  100: {all: {turn: -4, move: [-3, -2]}, body: {scale: [102, 107]}, head: -22, tail: 20, hind_leg: 4, far_hind_leg: 4}
strike-breath:
  25: {ease: in, show: [mouth_open], body: 2, head: {turn: -3, move: [6, 2]}, jaw: 32, tail: 45, foreleg: -12, far_foreleg: -16}
  70: {show: [mouth_open], body: 2, head: {move: [5, 2]}, jaw: 28, tail: 35, foreleg: -12, far_foreleg: -16}
windup-shake:
  100: {show: [eyes_shut], body: {move: [0, 5]}, head: 9, foreleg: -14, far_foreleg: -18, hind_leg: 12, far_hind_leg: 16}
strike-shake:
  17: {show: [eyes_shut], body: {turn: -7, move: [0, -3]}, head: 15, tail: 50}
  33: {show: [eyes_shut], body: {turn: 6, move: [0, 2]}, head: -17, tail: -20}
  50: {show: [eyes_shut], body: {turn: -5, move: [0, -2]}, head: 12, tail: 40}
  67: {body: 4, head: -9, tail: -12}
  83: {body: -2, head: 4}
windup-roll:
  100: {all: {turn: 4, move: [0, 8]}, head: 10, foreleg: 50, far_foreleg: 55, hind_leg: -30, far_hind_leg: -35}
strike-roll:
  33: {ease: in, show: [eyes_shut], all: {turn: 9, move: [7, 15], scale: [108, 74]}, head: -8, tail: 60, foreleg: -105,
       far_foreleg: -125, hind_leg: 95, far_hind_leg: 115}
  58: {show: [eyes_shut], all: {turn: -8, move: [-6, 14], scale: [105, 80]}, head: -14, tail: 20, foreleg: -120, far_foreleg: -95,
       hind_leg: 110, far_hind_leg: 90}
flinch:
  21: {ease: out, show: [eyes_shut], all: {move: [-3, 0]}, body: {turn: -2, move: [0, 2]}, head: -11, jaw: 14, tail: 35,
       foreleg: -8, far_foreleg: -10, hind_leg: -5, far_hind_leg: -5}
  62: {head: 3}
stagger:
  0: {show: [eyes_shut], all: {move: [0, 2]}, body: {turn: 4, move: [1, 4]}, head: 15, jaw: 12, tail: -8, foreleg: -20,
      far_foreleg: -28, hind_leg: 14, far_hind_leg: 20}
  50: {show: [eyes_shut], all: {move: [0, 2]}, body: {turn: 2, move: [-1.5, 5]}, head: 7, jaw: 16, foreleg: -24,
       far_foreleg: -31, hind_leg: 11, far_hind_leg: 17}
ridden:
  0: {body: -1.5, head: -8, tail: 35, foreleg: {turn: -10, move: [0, -2]}}
  50: {body: 1, head: 5, tail: 5, hind_leg: {turn: 8, move: [0, -1.5]}}
toppled:
  29: {show: [mouth_open], all: {turn: 7, move: [0, 5]}, head: -14, jaw: 20, tail: 45, foreleg: 45, far_foreleg: 55}
  75: {ease: in, show: [eyes_shut], all: {move: [0, 17], scale: [103, 92]}, head: 8, tail: 60, foreleg: -82, far_foreleg: -92,
       hind_leg: 80, far_hind_leg: 88}
  100: {ease: out, show: [eyes_shut], all: {move: [0, 16]}, head: 4, jaw: 10, foreleg: -76, far_foreleg: -86, hind_leg: 74,
        far_hind_leg: 82}
death:
  25: {ease: out, show: [eyes_shut, mouth_open], all: {turn: -15, move: [-7, -10]}, head: -20, jaw: 32, tail: 40, foreleg: -35,
       far_foreleg: -55, hind_leg: 15, far_hind_leg: 15}
  54: {ease: in, show: [eyes_shut, mouth_open], all: {turn: 8, move: [0, 6]}, head: -8, jaw: 20, tail: 45, foreleg: 60, far_foreleg: 70}
  79: {ease: in, drain: 20, show: [eyes_shut], all: {move: [0, 17], scale: [104, 86]}, head: 2, tail: 60, foreleg: 80,
       far_foreleg: 86, hind_leg: 80, far_hind_leg: 88}
  100: {ease: out, drain: 50, show: [eyes_shut], all: {move: [0, 17], scale: [102, 92]}, head: {turn: 6, move: [0, 6]}, jaw: 14,
        tail: -10, foreleg: 78, far_foreleg: 86, hind_leg: 76, far_hind_leg: 84}
