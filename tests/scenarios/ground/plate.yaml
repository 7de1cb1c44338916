name: A plate trips under a heavy body, once, and not under the hero
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: chase}
map: |
  ..@^....
  ...^....
spawn:
  - {kind: lump, at: [0, 0]}
steps:
  - move e
  - expect: {map: ["...^....", "...^...."]}
  - move e 3
  - expect: {map: ["...,....", "...,...."], creatures: [{health: "<20"}], player: {health: 10}}
