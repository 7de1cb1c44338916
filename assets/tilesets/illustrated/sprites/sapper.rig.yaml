# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  keg: {pivot: [22, 22]}
  flare: {parent: keg, pivot: [26.2, 6], hidden: true}
  arm: {pivot: [9.5, 19.5]}
  raised_arms: {pivot: [12.5, 20], hidden: true}
clips:
  # It hoists the keg, and the fuse flares.
  windup:
    30: {all: {scale: [106, 90]}, keg: {turn: 10, move: [0, -6]}}
    60: {show: [flare, raised_arms], hide: [arm], keg: {turn: 45, move: [-18, -56]}, flare: {scale: 60}}
    100: {ease: out, show: [flare, raised_arms], hide: [arm], all: {scale: [100, 94]},
          keg: {turn: 78, move: [-29, -68], scale: 105}}
  strike:
    33: {ease: in, show: [flare], all: {scale: [112, 84]}, keg: {turn: 20, move: [-12, 0], scale: 135},
         flare: {turn: 45, move: [-13, 42], scale: 160}}
    67: {show: [flare], all: {scale: [106, 92]}, keg: {turn: 20, move: [-12, 0], scale: 120},
         flare: {turn: 70, move: [-13, 42], scale: 200, fade: 100}}
    83: {flare: {fade: 100}}
