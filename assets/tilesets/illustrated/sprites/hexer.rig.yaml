# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  arm: {pivot: [17, 19.5]}
  hood: {pivot: [14, 18]}
  orb: {pivot: [25.5, 14]}
  runes: {parent: orb, hidden: true}
clips:
  rest:
    50: {hood: {move: [0, 1]}, orb: {turn: 25, move: [0, -4]}}
  # A hex is held out, and a curse overhead.
  windup:
    100: {ease: out, show: [runes], all: -5, hood: {turn: -10, move: [-3, 2]}, arm: {turn: 8, scale: [125, 100]},
          orb: {turn: 90, move: [6, 2], scale: 150}}
  strike:
    33: {ease: in, show: [runes], all: 7, hood: 10, arm: {turn: -14, scale: [145, 100]},
         orb: {turn: 200, move: [24, 6], scale: 190, fade: 50}}
    62: {all: 3, arm: {scale: [120, 100]}, orb: {scale: 40, fade: 100}}
  windup-throw:
    100: {ease: out, show: [runes], all: {scale: [96, 104]}, hood: -16, arm: {turn: -72, move: [9, -5], scale: [150, 100]},
          orb: {turn: -90, move: [-6, -48], scale: 140}}
  strike-throw:
    33: {ease: in, all: {turn: 8, scale: [104, 94]}, hood: 12, arm: {turn: 10, scale: [130, 100]},
         orb: {turn: 120, move: [28, 25], scale: 120, fade: 60}}
    62: {all: 3, arm: 12, orb: {scale: 40, fade: 100}}
