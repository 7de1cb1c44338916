# yaml-language-server: $schema=../../../schemas/clips.json
# For the crab, and whatever is drawn in the same pieces.
rest:
  33: {body: {move: [0, 1]}, west_pincer: -18, west_arm: 3, west_eye: -8, east_eye: -8, west_mandible: 8, east_mandible: -8}
  67: {body: {move: [0, 1.5]}, east_pincer: 18, east_arm: -3, west_eye: 8, east_eye: 8}
sleep:
  0: {show: [west_lid, east_lid], body: {move: [0, 7]}, west_arm: -48, east_arm: 48, west_claw: {turn: 145, scale: 85},
      east_claw: {turn: -145, scale: 85}, west_pincer: -22, east_pincer: 22, west_leg: 8, east_leg: -8, west_foreleg: 16,
      east_foreleg: -16}
  50: {show: [west_lid, east_lid], body: {move: [0, 5.5]}, west_arm: -48, east_arm: 48, west_claw: {turn: 142, scale: 85},
       east_claw: {turn: -142, scale: 85}, west_pincer: -22, east_pincer: 22, west_leg: 8, east_leg: -8, west_foreleg: 16,
       east_foreleg: -16}
walk:
  25: {body: {turn: -3, move: [0, -2]}, west_hind_leg: 16, west_leg: -10, west_foreleg: 20, east_hind_leg: 10, east_leg: -18,
       east_foreleg: 10, west_arm: 5, east_arm: -5}
  50: {body: {move: [0, 1]}}
  75: {body: {turn: 3, move: [0, -2]}, west_hind_leg: -10, west_leg: 18, west_foreleg: -10, east_hind_leg: -16, east_leg: 10,
       east_foreleg: -20, west_arm: -5, east_arm: 5}
# Both claws go up and gape.
windup-sweep:
  100: {body: {move: [0, -6]}, west_arm: {turn: 14, move: [-3, -6]}, east_arm: {turn: -14, move: [3, -6]},
        west_claw: {turn: -32, scale: 132}, east_claw: {turn: 32, scale: 132}, west_pincer: 48, east_pincer: -48,
        west_mandible: 22, east_mandible: -22, west_hind_leg: -10, east_hind_leg: 10, west_leg: -8, east_leg: 8}
strike-sweep:
  20: {ease: in, west_arm: -20, east_arm: 20, west_claw: {turn: 70, scale: 135}, east_claw: {turn: -70, scale: 135},
       west_pincer: 48, east_pincer: -48}
  33: {ease: in, body: {move: [0, 5]}, west_arm: {turn: -48, move: [0, 4]}, east_arm: {turn: 48, move: [0, 4]},
       west_claw: {turn: 165, scale: 125}, east_claw: {turn: -165, scale: 125}, west_pincer: -26, east_pincer: 26,
       west_hind_leg: 10, east_hind_leg: -10, west_leg: 8, east_leg: -8}
  58: {body: {move: [0, 3]}, west_arm: -42, east_arm: 42, west_claw: {turn: 150, scale: 112},
       east_claw: {turn: -150, scale: 112}, west_pincer: -26, east_pincer: 26}
windup-charge:
  100: {all: {move: [-7, 0]}, body: {turn: -13, move: [0, 5]}, west_arm: -18, east_arm: 18, west_eye: 24, east_eye: 24,
        west_hind_leg: {turn: 4, move: [0, 8]}, west_leg: {turn: 12, move: [0, 7]}, west_foreleg: {turn: 20, move: [0, 5]},
        east_hind_leg: -52, east_leg: -40, east_foreleg: -26}
strike-charge:
  17: {all: 7, west_hind_leg: 24, west_leg: -14, west_foreleg: 26, east_hind_leg: 14, east_leg: -26, east_foreleg: 14,
       west_eye: -25, east_eye: -25}
  33: {all: {turn: 9, move: [6, 0]}, west_hind_leg: -14, west_leg: 24, west_foreleg: -14, east_hind_leg: -26, east_leg: 14,
       east_foreleg: -26, west_eye: -25, east_eye: -25}
  62: {all: -4, west_eye: 18, east_eye: 18}
# It froths, with its claws held clear.
windup-breath:
  100: {show: [foam], body: {move: [0, -5], scale: [108, 112]}, west_arm: -38, east_arm: 38,
        west_claw: {turn: -22, scale: 88}, east_claw: {turn: 22, scale: 88}, west_pincer: -22, east_pincer: 22,
        west_mandible: 40, east_mandible: -40, west_eye: {turn: -14, move: [0, -4]}, east_eye: {turn: 14, move: [0, -4]},
        foam: {scale: 115}}
strike-breath:
  25: {ease: in, show: [foam, west_lid, east_lid], body: {move: [0, 4], scale: [104, 90]}, west_arm: -14, east_arm: 14,
       west_mandible: 55, east_mandible: -55, foam: {move: [0, 8], scale: 160}}
  70: {show: [foam, west_lid, east_lid], body: {move: [0, 3], scale: [100, 93]}, west_arm: -10, east_arm: 10,
       west_mandible: 50, east_mandible: -50, foam: {move: [0, 16], scale: 190, fade: 100}}
windup-swat:
  100: {body: {turn: -7, move: [0, 3]}, east_arm: {turn: -52, move: [0, -10]}, east_claw: {turn: -22, scale: 125},
        east_pincer: -50, west_arm: -28, west_eye: {move: [0, -5]}, east_eye: {move: [0, -5]}}
strike-swat:
  33: {ease: in, show: [west_lid, east_lid], body: {turn: 3, move: [0, 5]}, east_arm: {turn: -66, move: [0, -4]},
       east_claw: {turn: -42, scale: 115}, east_pincer: 24}
  58: {east_arm: -45, east_claw: -30, east_pincer: 24}
windup-roll:
  100: {show: [west_lid, east_lid], all: {turn: -26, move: [0, -16]}, west_arm: -30, east_arm: 30,
        west_claw: {turn: 110, scale: 85}, east_claw: {turn: -110, scale: 85}, west_pincer: -22, east_pincer: 22,
        west_leg: 30, west_hind_leg: 30, east_leg: -35, east_hind_leg: -45}
strike-roll:
  33: {ease: in, show: [west_lid, east_lid], all: {turn: 175, move: [0, -62], scale: [104, 80]}, west_arm: -30, east_arm: 30,
       west_claw: {turn: 110, scale: 85}, east_claw: {turn: -110, scale: 85}, west_leg: -25, east_leg: 25,
       west_hind_leg: -25, east_hind_leg: 25}
  58: {show: [west_lid, east_lid], all: {turn: 160, move: [-6, -64], scale: [100, 88]}, west_arm: -30, east_arm: 30,
       west_claw: {turn: 110, scale: 85}, east_claw: {turn: -110, scale: 85}, west_leg: 15, east_leg: -15, west_foreleg: -25,
       east_foreleg: 25}
flinch:
  20: {ease: out, show: [west_lid, east_lid], body: {turn: -3, move: [0, 4]}, west_arm: 12, east_arm: -12, west_claw: 24,
       east_claw: -24, west_pincer: -20, east_pincer: 20, west_eye: {move: [0, 3]}, east_eye: {move: [0, 3]}, west_leg: 10,
       east_leg: -10, west_hind_leg: 12, east_hind_leg: -12}
  60: {body: {move: [0, -1]}}
stagger:
  0: {body: {turn: -6, move: [0, 6]}, west_arm: -34, east_arm: 34, west_claw: -35, east_claw: 35, west_pincer: 25,
      east_pincer: -25, west_eye: -45, east_eye: 15, west_mandible: 18, east_mandible: -18, west_leg: 10, east_leg: -10,
      west_foreleg: 18, east_foreleg: -18}
  50: {body: {turn: 6, move: [0, 6]}, west_arm: -28, east_arm: 28, west_claw: -45, east_claw: 45, west_pincer: 15,
       east_pincer: -15, west_eye: -15, east_eye: 45, west_mandible: 10, east_mandible: -10, west_leg: 10, east_leg: -10,
       west_foreleg: 18, east_foreleg: -18}
ridden:
  0: {body: -3, west_arm: 30, west_claw: 28, west_pincer: 35, east_arm: -12, east_pincer: 22, west_eye: {move: [0, -4]},
      east_eye: {move: [0, -4]}, west_leg: 12}
  50: {body: 3, east_arm: -30, east_claw: -28, east_pincer: -35, west_arm: 12, west_pincer: -22, west_eye: {move: [0, -4]},
       east_eye: {move: [0, -4]}, east_leg: -12}
toppled:
  25: {body: {turn: 6, move: [0, -7]}, west_arm: 20, east_arm: -20, west_pincer: 40, east_pincer: -40,
       west_eye: {turn: -20, move: [0, -5]}, east_eye: {turn: 20, move: [0, -5]}}
  75: {ease: in, show: [west_lid, east_lid], all: {move: [0, 9], scale: [106, 82]}, west_arm: -50, east_arm: 50,
       west_claw: -35, east_claw: 35, west_hind_leg: 45, east_hind_leg: -45, west_leg: 48, east_leg: -48, west_foreleg: 62,
       east_foreleg: -62, west_eye: -60, east_eye: 60}
  100: {ease: out, show: [west_lid, east_lid], all: {move: [0, 8], scale: [102, 92]}, west_arm: -46, east_arm: 46,
        west_claw: -35, east_claw: 35, west_pincer: 20, east_pincer: -20, west_hind_leg: 30, east_hind_leg: -30,
        west_leg: 36, east_leg: -36, west_foreleg: 55, east_foreleg: -55, west_eye: -50, east_eye: 50}
# It flips on to its back, and its legs curl.
death:
  21: {ease: out, show: [foam], body: {move: [0, -8]}, west_arm: 26, east_arm: -26, west_claw: {scale: 112},
       east_claw: {scale: 112}, west_pincer: 50, east_pincer: -50, west_eye: {turn: -25, move: [0, -6]},
       east_eye: {turn: 25, move: [0, -6]}, west_mandible: 45, east_mandible: -45, west_leg: -12, east_leg: 12,
       west_hind_leg: -16, east_hind_leg: 16}
  38: {show: [west_lid, east_lid], all: {turn: 55, move: [-22, -38], scale: 90}, west_arm: -10, east_arm: 10,
       west_hind_leg: 30, east_hind_leg: -30, west_leg: 25, east_leg: -25, west_foreleg: 30, east_foreleg: -30,
       ground_shadow: {scale: 70}}
  62: {ease: none, show: [west_lid, east_lid], all: {turn: 180, move: [0, -48], scale: [92, 70]}, west_arm: -30,
       east_arm: 30, west_claw: -40, east_claw: 40, west_hind_leg: -40, east_hind_leg: 40, west_leg: -40, east_leg: 40,
       west_foreleg: -35, east_foreleg: 35}
  63: {drain: 10, hide: [all], show: [carcass, ground_shadow], all: {scale: [106, 85]}}
  75: {drain: 20, hide: [all], show: [carcass, ground_shadow], all: {turn: 7, move: [0, -3]}}
  87: {drain: 35, hide: [all], show: [carcass, ground_shadow], all: -4}
  100: {drain: 45, hide: [all], show: [carcass, ground_shadow], carcass: {move: [0, -10], scale: [102, 122]},
        ground_shadow: {move: [0, -8]}}
