# yaml-language-server: $schema=../../../schemas/scenario.json
name: The ox fights for the hero
creatures:
  scarecrow: {glyph: s, health: 4, ai: still}
map: |
  @.......
  ........
  ........
spawn:
  - {kind: ox, at: [1, 1]}
  - {kind: scarecrow, at: [6, 2]}
steps:
  - wait 4
  - expect: {creatures: [{kind: ox, ally: true}], player: {health: 10}}
