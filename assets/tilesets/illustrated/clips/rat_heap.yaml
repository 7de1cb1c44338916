# yaml-language-server: $schema=../../../schemas/clips.json
# For the rat king, and whatever is drawn in the same pieces.
rest:
  25: {head: -4, tails: 7, off_tails: 5, rat: -9, off_front_rat: 8, sceptre: 5}
  50: {king: {move: [0, -1]}, knot: {scale: 105}, off_rat: 9, front_rat: 7}
  75: {head: 4, tails: -6, off_tails: -7, rat: 6, off_front_rat: -7, front_rat: -6, sceptre: -4}
sleep:
  0: {show: [eyes_shut], king: {turn: -8, move: [0, 7]}, head: {turn: -14, move: [0, 4]}, crown: {turn: -16, move: [-2, 1]},
      sceptre: 45, tails: 45, off_tails: -45, rat: 22, off_rat: -22}
  50: {show: [eyes_shut], heap: {scale: [102, 103]}, king: {turn: -8, move: [0, 6]}, head: {turn: -11, move: [0, 4]},
       crown: {turn: -16, move: [-2, 1]}, sceptre: 48, tails: 48, off_tails: -48, rat: 22, off_rat: -22}
# No two of its bearers agree on the way.
walk:
  25: {heap: -4, king: 9, crown: {turn: 8, move: [0, -3]}, rat: {turn: -14, move: [2, 0]},
       front_rat: {turn: -12, move: [3, -6]}, tails: -14, off_tails: -14}
  50: {ease: in, heap: {scale: [104, 95]}}
  75: {heap: 4, king: -9, crown: {turn: -8, move: [0, -3]}, off_rat: {turn: 14, move: [-2, 0]},
       off_front_rat: {turn: 12, move: [-3, -6]}, tails: 14, off_tails: 14}
windup-stomp:
  100: {heap: {scale: [92, 108]}, king: {move: [0, -9]}, sceptre: {turn: -12, move: [2, -12], scale: 125},
        tails: {turn: -8, move: [0, -4], scale: [120, 135]}, off_tails: {turn: 8, move: [0, -4], scale: [120, 135]},
        rat: {turn: -62, move: [3, -2], scale: 120}, off_rat: {turn: 62, move: [-3, -2], scale: 120},
        front_rat: {turn: -62, move: [3, 0], scale: 120}, off_front_rat: {turn: 62, move: [-3, 0], scale: 120}}
strike-stomp:
  33: {ease: in, heap: {scale: [118, 84]}, king: {move: [0, 3]}, crown: {move: [0, -12]}, sceptre: 85,
       knot: {scale: [150, 110]}, tails: 60, off_tails: -60, rat: {turn: -30, move: [14, -6], scale: 125},
       off_rat: {turn: 30, move: [-14, -6], scale: 125}, front_rat: {move: [16, 10], scale: 130},
       off_front_rat: {move: [-16, 10], scale: 130}}
  62: {heap: {scale: [108, 95]}, sceptre: 50, rat: {turn: 25, move: [9, 0]}, off_rat: {turn: -25, move: [-9, 0]},
       front_rat: {turn: 25, move: [8, 6]}, off_front_rat: {turn: -25, move: [-8, 6]}}
flinch:
  21: {ease: out, show: [eyes_shut], king: {turn: -9, move: [0, 3]}, crown: {turn: -18, move: [0, -10]}, sceptre: 25, rat: -25,
       off_rat: 25, front_rat: -18, off_front_rat: 18}
stagger:
  0: {show: [eyes_shut], king: {turn: -13, move: [0, 5]}, head: -14, crown: {turn: -20, move: [-2, 3]}, sceptre: 70, tails: 35,
      off_tails: -45, rat: 25, off_rat: -12}
  50: {show: [eyes_shut], king: {turn: 11, move: [0, 5]}, head: 14, crown: {turn: 20, move: [2, 3]}, sceptre: 60, tails: 45,
       off_tails: -35, rat: 12, off_rat: -25}
toppled:
  29: {king: {turn: 14, move: [0, -6]}, crown: {move: [0, -8]}, rat: -25, off_rat: 25}
  100: {ease: in, show: [eyes_shut], heap: {scale: [108, 82]}, king: {turn: -48, move: [6, 0]}, crown: {turn: -30, move: [-4, -4]},
        sceptre: 40, tails: 55, off_tails: -55, rat: 25, off_rat: -25, front_rat: -35, off_front_rat: 35,
        all: {move: [0, -5], scale: [100, 116]}}
# Its subjects bolt every way at once, and the knot snaps them back.
death:
  25: {ease: out, show: [eyes_shut], king: {move: [0, -14]}, crown: {turn: 40, move: [4, -22]},
       sceptre: {turn: 70, move: [10, -8]}, knot: {scale: [170, 70]}, rat: {turn: -25, move: [16, -4]},
       off_rat: {turn: 25, move: [-16, -4]}, front_rat: {turn: -25, move: [16, 4]}, off_front_rat: {turn: 25, move: [-16, 4]},
       tails: 30, off_tails: -30}
  46: {show: [eyes_shut], king: {turn: -25, move: [0, -18]}, crown: {turn: 140, move: [8, -30]},
       sceptre: {turn: 200, move: [22, 0], fade: 100}, knot: {scale: [200, 60]}, rat: {turn: -30, move: [20, -4]},
       off_rat: {turn: 30, move: [-20, -4]}, front_rat: {turn: -35, move: [21, 4]}, off_front_rat: {turn: 35, move: [-21, 4]},
       tails: 45, off_tails: -45}
  71: {ease: in, show: [eyes_shut], heap: {scale: [100, 75]}, king: {turn: -80, move: [12, 0]},
       crown: {turn: 280, move: [-10, -10]}, sceptre: {fade: 100}, rat: 60, off_rat: -60, front_rat: 70, off_front_rat: -70,
       tails: 70, off_tails: -70}
  75: {drain: 15, hide: [all], show: [carcass], carcass: {scale: [110, 110]}}
  100: {ease: out, drain: 45, hide: [all], show: [carcass], carcass: {move: [0, -5], scale: [104, 134]}}
