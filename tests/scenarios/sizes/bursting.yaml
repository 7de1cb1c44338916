name: Growing with no room breaks what it can, and at 3x3 the hero walks through walls
items:
  grow: {glyph: "!", use: {effect: {resize: 3x3, turns: 20}}}
map: |
  XXXXXXX
  X#####X
  X#@###X
  X#####X
  XXXXXXX
player: {pack: [grow]}
steps:
  - use grow
  - move e 9
  - expect:
      turn: 5
      picture: |
        #######
        #,,@@@#
        #,.@@@#
        #,,@@@#
        #######
