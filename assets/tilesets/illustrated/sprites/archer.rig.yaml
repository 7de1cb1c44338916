# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  body: {pivot: [13.5, 29]}
  bow: {pivot: [22, 19.5]}
  drawn_bow: {pivot: [22, 19.5], hidden: true}
  loosed_bow: {pivot: [22, 19.5], hidden: true}
clips:
  windup:
    30: {show: [drawn_bow], hide: [bow], body: -4, drawn_bow: {scale: [78, 90]}}
    100: {ease: out, show: [drawn_bow], hide: [bow], body: {turn: -14, move: [-3, 0]}, drawn_bow: {turn: -10, move: [0, -3]}}
  strike:
    20: {ease: in, show: [loosed_bow], hide: [bow], body: 6, loosed_bow: {turn: -6, move: [5, 0]}}
    62: {show: [loosed_bow], hide: [bow], body: 2, loosed_bow: 6}
