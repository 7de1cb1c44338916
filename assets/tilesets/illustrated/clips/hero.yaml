# yaml-language-server: $schema=../../../schemas/clips.json
# For a small fighter with `weapon` upright in the hand of `arm`. The rest comes from still.yaml.
rest:
  50: {all: {scale: [98.5, 102.5]}, arm: -4, weapon: 5}
windup:
  100: {ease: out, all: {turn: -9, move: [-3, 0]}, arm: -50, weapon: 38}
strike:
  33: {ease: in, all: {turn: 12, move: [5, 0], scale: [105, 95]}, arm: {turn: 5, move: [3, 0]}, weapon: 80}
  55: {all: {turn: 8, move: [3, 0]}, arm: 15, weapon: 85}
