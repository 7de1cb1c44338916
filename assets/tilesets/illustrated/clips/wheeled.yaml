# yaml-language-server: $schema=../../../schemas/clips.json
# For the sentinel, and whatever is drawn in the same pieces.
# It balances on its wheel, and keeps watch.
rest:
  25: {fork: -1.5, wheel: -8, cog: 30, eye: {move: [-1.5, 0]}, arm: 2, off_arm: 2}
  75: {fork: 1.5, wheel: 8, cog: -30, eye: {move: [1.5, 0]}, arm: -2, off_arm: -2}
sleep:
  0: {show: [shutter], hide: [eye], body: {move: [0, 5]}, head: {move: [0, 6]}, arm: {turn: 18, move: [-7, 0]},
      off_arm: {turn: -18, move: [7, 0]}}
  50: {show: [shutter], hide: [eye], body: {move: [0, 5]}, head: {move: [0, 7]}, cog: 20, arm: {turn: 19, move: [-7, 0]},
       off_arm: {turn: -19, move: [7, 0]}}
walk:
  50: {ease: none, fork: 7, wheel: 90, cog: 60, head: -5, arm: -8, off_arm: -8}
  100: {ease: none, wheel: 180, cog: 120}
# It winds itself back like a spring.
windup-stomp:
  100: {body: {move: [0, 2]}, cog: -180, head: {move: [0, 6]}, arm: {turn: -38, move: [4, -3]},
        off_arm: {turn: -38, move: [-4, 3]}, fist: {move: [6, 0], scale: 118}, off_fist: {move: [-6, 0], scale: 118}}
strike-stomp:
  8: {ease: in, show: [blur], head: {move: [0, 6]}, arm: 30, off_arm: 30, blur: 30, fist: {move: [7, 0]},
      off_fist: {move: [-7, 0]}}
  71: {ease: none, show: [blur], cog: 540, head: {move: [0, 6]}, arm: 620, off_arm: 620, blur: 620, fist: {move: [7, 0]},
       off_fist: {move: [-7, 0]}}
  100: {ease: out, cog: 720, arm: 720, off_arm: 720, blur: {turn: 720, fade: 100}}
windup-shot:
  20: {show: [flare], flare: {scale: 10}}
  100: {show: [flare], fork: -3, cog: 240, head: {move: [0, -4], scale: 122}, flare: {scale: 75}, arm: {turn: 48},
        off_arm: {turn: -48}}
strike-shot:
  33: {ease: in, show: [flare], fork: -12, wheel: -40, head: {turn: -6, move: [0, 2], scale: 110}, flare: {scale: [170, 140]},
       arm: -15, off_arm: 15}
  75: {show: [flare], fork: 3, flare: {scale: 20, fade: 100}}
  100: {flare: {fade: 100}}
windup-swat:
  100: {head: {move: [0, 4]}, arm: -42, off_arm: 42, fist: {move: [5, 0]}, off_fist: {move: [-5, 0]}}
strike-swat:
  33: {ease: in, show: [shutter], head: {move: [0, 9]}, arm: -72, off_arm: 72, fist: {move: [6, 0]}, off_fist: {move: [-6, 0]}}
  58: {head: {move: [0, 6]}, arm: -58, off_arm: 58}
windup-roll:
  100: {show: [shutter], fork: -26, wheel: -50, head: {move: [0, 7]}, arm: {move: [-8, 0]}, off_arm: {move: [8, 0]}}
strike-roll:
  17: {ease: in, show: [shutter], all: {turn: 80, move: [-42, -30]}, head: {move: [0, 7]}, arm: {move: [-8, 0]},
       off_arm: {move: [8, 0]}}
  33: {ease: none, show: [shutter], all: {turn: 170, move: [-6, -80]}, head: {move: [0, 7]}, arm: {move: [-8, 0]},
       off_arm: {move: [8, 0]}}
  62: {ease: none, show: [shutter], all: {turn: 270, move: [44, -38]}, head: {move: [0, 7]}}
  100: {ease: out, all: 360}
flinch:
  21: {ease: out, show: [shutter], fork: -8, wheel: -25, head: {turn: -10, move: [0, -4]}, arm: -12, off_arm: 8}
  62: {fork: 3, head: {turn: 4, move: [0, 2]}}
stagger:
  0: {fork: -8, wheel: 25, cog: 70, head: {turn: -18, move: [0, -3]}, eye: {scale: 60, fade: 50}, arm: 36, off_arm: -18}
  50: {fork: 8, wheel: -25, cog: -70, head: {turn: 18, move: [0, -3]}, eye: {scale: 85}, arm: 18, off_arm: -36}
ridden:
  0: {fork: -4, wheel: 30, head: -14, eye: {move: [0, -1.5]}, arm: -35, off_arm: 5}
  50: {fork: 4, wheel: -30, head: 14, eye: {move: [0, -1.5]}, arm: -5, off_arm: 35}
toppled:
  29: {fork: -16, wheel: 90, arm: -35, off_arm: 35}
  75: {ease: in, show: [shutter], all: {turn: -42, move: [26, -10]}, wheel: 270, arm: {turn: 45, move: [-6, 0]},
       off_arm: {turn: -65, move: [4, 0]}}
  100: {ease: out, all: {turn: -42, move: [26, -10]}, wheel: 360, head: -14, eye: {fade: 55}, arm: {turn: 50, move: [-4, 0]},
        off_arm: {turn: -60, move: [4, 0]}}
# Its spring lets go, and it flies to bits.
death:
  21: {show: [flare], fork: 5, cog: 360, head: {turn: -8, move: [0, -3]}, arm: -30, off_arm: -30}
  42: {ease: out, body: {move: [0, -3]}, cog: {turn: 500, move: [14, -26]}, head: {turn: -50, move: [-10, -26]},
       fist: {turn: 60, move: [12, -14]}, off_fist: {turn: -50, move: [-10, -12]}, wheel: {turn: 90, move: [6, 0]},
       flare: {fade: 100}}
  75: {ease: in, drain: 30, hide: [eye, neck], fork: {move: [0, 3]}, body: {move: [0, 28]}, cog: {turn: 720, move: [16, 10]},
       head: {turn: -75, move: [-26, 18]}, fist: {turn: 90, move: [-8, 6]}, off_fist: {turn: -20, move: [4, 4]},
       wheel: {turn: 180, move: [20, 0]}}
  87: {ease: out, drain: 40, hide: [eye, neck], fork: {move: [0, 3]}, body: {move: [0, 26]}, cog: {turn: 720, move: [18, 6]},
       head: {turn: -60, move: [-28, 12]}, fist: {turn: 90, move: [-8, 4]}, off_fist: {turn: -20, move: [4, 2]},
       wheel: {turn: 200, move: [22, 0]}}
  100: {ease: in, drain: 55, hide: [eye, neck], fork: {move: [0, 3]}, body: {move: [0, 28]}, cog: {turn: 720, move: [20, 14]},
        head: {turn: -35, move: [-27, 32]}, fist: {turn: 90, move: [-8, 6]}, off_fist: {turn: -20, move: [4, 4]},
        wheel: {turn: 216, move: [24, -6]}}
