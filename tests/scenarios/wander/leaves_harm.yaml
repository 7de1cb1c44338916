name: A wanderer that is in venom already crosses more of it to get out
creatures:
  moth: {glyph: m, health: 99, ai: wander}
map: |
  .....#@
  .```.##
  .```.##
  .```.##
  .....##
spawn:
  - {kind: moth, at: [2, 2]}
steps:
  - wait 40
  - expect: {creatures: [{health: ">70"}]}
