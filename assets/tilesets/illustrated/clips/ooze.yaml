# yaml-language-server: $schema=../../../schemas/clips.json
# For the great slime, and whatever is drawn in the same pieces.
rest:
  33: {body: {scale: [104, 95]}, eyes: {turn: 2, move: [0, 1]}, gullet: -4, drops: {move: [0, -3]}}
  67: {body: {scale: [97, 104]}, eyes: {turn: -2, move: [0, -1]}, gullet: 4, drops: {move: [0, -6], fade: 50}}
sleep:
  0: {show: [eyes_shut], hide: [eyes, drops], body: {scale: [110, 66]}, mouth: {scale: [50, 70]}}
  50: {show: [eyes_shut], hide: [eyes, drops], body: {scale: [107, 72]}, mouth: {scale: [60, 110]}}
walk:
  25: {body: {move: [-2, 0], scale: [112, 84]}, eyes: {move: [-2, 1]}, drops: {move: [0, 5]}}
  62: {body: {turn: 5, move: [2, -2], scale: [90, 112]}, eyes: {move: [3, -1]}, gullet: {turn: -8, move: [-2, 0]},
       drops: {move: [-4, -5]}}
# It draws itself up into a wave.
windup-stomp:
  30: {body: {scale: [112, 84]}}
  100: {ease: out, body: {scale: [76, 142]}, eyes: {move: [0, -3], scale: [125, 75]}, mouth: {move: [0, -4], scale: [135, 130]},
        gullet: {move: [0, 2], scale: [100, 80]}, drops: {move: [0, -18]}}
strike-stomp:
  33: {ease: in, show: [eyes_shut, puddle], hide: [eyes], body: {scale: [148, 44]}, puddle: {scale: [170, 140]},
       drops: {move: [0, 14], scale: [170, 120]}}
  67: {body: {scale: [92, 110]}, drops: {scale: 190, fade: 100}}
# It brings up a mouthful.
windup-throw:
  30: {show: [glob], gullet: {move: [0, -3], scale: [110, 120]}, glob: {scale: 20}}
  100: {show: [glob], body: {turn: -11, move: [3, 0], scale: [98, 108]}, eyes: {move: [0, -5], scale: [100, 75]},
        gullet: {scale: 70}, mouth: {scale: [140, 170]}, glob: {move: [2, 1], scale: [165, 150]}}
strike-throw:
  33: {ease: in, show: [glob, eyes_shut], hide: [eyes], body: {turn: 12, move: [-2, 0], scale: [106, 90]},
       mouth: {move: [3, 0], scale: [110, 210]}, glob: {move: [40, -10], fade: 100}}
  67: {body: -4, glob: {fade: 100}}
flinch:
  21: {ease: out, body: {turn: -5, scale: [116, 78]}, eyes: {move: [0, -5], scale: [105, 135]}, mouth: {scale: [70, 150]},
       drops: {move: [0, -4], scale: 125}}
  58: {body: {turn: 3, scale: [92, 110]}}
stagger:
  0: {body: {turn: -4, scale: [112, 78]}, eyes: {turn: -16, move: [-4, 4]}, mouth: {turn: 14, move: [0, 2], scale: [80, 120]},
      gullet: 8, drops: {move: [0, 16]}}
  50: {body: {turn: 4, scale: [112, 78]}, eyes: {turn: 16, move: [4, 4]}, mouth: {turn: -14, move: [0, 2], scale: [80, 120]},
       gullet: -8, drops: {move: [0, 14]}}
toppled:
  100: {ease: in, hide: [drops], body: {turn: -5, scale: [112, 88]}, eyes: {turn: 14, move: [0, 4], scale: [90, 110]},
        mouth: {turn: -10, move: [0, 4]}}
# It swells until it bursts.
death:
  21: {body: {scale: [116, 92]}, eyes: {move: [0, -2], scale: [115, 125]}, mouth: {scale: [50, 60]}}
  42: {body: {scale: [104, 122]}, eyes: {move: [0, -3], scale: 130}, mouth: {scale: [40, 50]}, gullet: {scale: 120}}
  58: {ease: out, show: [puddle], body: {scale: [134, 130]}, eyes: {move: [0, -4], scale: [135, 145]}, mouth: {scale: [30, 40]},
       gullet: {scale: 130}, puddle: {scale: 60}}
  67: {ease: in, show: [puddle], body: {scale: [165, 40], fade: 100}, puddle: {scale: [135, 130]}, drops: {scale: 170}}
  100: {ease: out, drain: 55, show: [puddle], body: {fade: 100}, drops: {move: [0, 60], scale: 200, fade: 100}}
