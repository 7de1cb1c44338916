name: A hero who shrinks back is not put in fire if there is any other place
items:
  tonic: {glyph: "!", use: {effect: {resize: 2x2, turns: 9}}}
player: {pack: [tonic]}
map: |
  ;;
  ;@
steps:
  - use tonic
  - revert
  - expect: {player: {at: [1, 1], health: 10}}
