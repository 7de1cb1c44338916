name: A wanderer keeps off ground that would burn it
terrain:
  coals: {glyph: c, symbol: c, ground: floor, burns: 1}
creatures:
  moth: {glyph: m, health: 1, damage: 1, ai: wander}
map: |
  @#ccc
  ##c.c
  ##ccc
spawn:
  - {kind: moth, at: [3, 1]}
steps:
  - wait 30
  - expect: {creatures: [{kind: moth, at: [3, 1]}]}
