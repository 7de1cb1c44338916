# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  legs: {pivot: [16, 29]}
  shell: {pivot: [16, 24]}
  wings: {parent: shell, pivot: [16, 15], hidden: true}
  head: {pivot: [16, 23]}
clips:
  # It digs in, opens its wings and levels its horn.
  windup:
    20: {show: [wings], wings: {scale: 55}}
    100: {ease: out, show: [wings], all: {move: [-5, 0]}, legs: {scale: [112, 78]}, shell: {turn: 6, move: [0, -2]},
          head: {turn: 48, move: [3, 3], scale: 108}}
  strike:
    15: {ease: in, show: [wings], all: {turn: 8, move: [6, -4]}, wings: {scale: [105, 55]},
         head: {turn: 68, move: [6, 0], scale: 112}}
    50: {show: [wings], all: {turn: 8, move: [6, -4]}, legs: {scale: [90, 100]}, head: {turn: 68, move: [6, 0], scale: 112}}
    75: {all: -5, head: -18}
  windup-charge: windup
  strike-charge: strike
