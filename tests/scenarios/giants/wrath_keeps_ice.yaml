name: Fire melts no part of a wrathful beast
wrath: 8
creatures:
  ox: {glyph: O, size: 2x2, health: 30, ai: still, parts: {rime: {cells: [[1, 0]], traits: [icy], health: 5}}}
map: |
  ..;..
  ....@
spawn:
  - {kind: ox, at: [0, 0], great_beast: true}
steps:
  - wait 2
  - expect: {creatures: [{health: 30, parts: [{health: 5}]}]}
