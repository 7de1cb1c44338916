name: What a fall sets off is over before the next command
items:
  whistle:
    glyph: w
    triggers:
      - {when: arrived, do: {summon: goblin}}
    use: {effect: {heal: 1}}
map: |
  @_
player: {pack: [whistle]}
steps:
  - jump e
  - expect: {floor: 2}
