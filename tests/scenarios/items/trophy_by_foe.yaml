name: A part that another foe breaks leaves no trophy
creatures:
  stag: {glyph: H, size: 2x2, health: 40, ai: still, parts: {horn: {cells: [[0, 0]], health: 1, trophy: mammoth_tusk}}}
  slinger: {glyph: t, health: 20, attacks: [{kind: shot, range: 7, effect: {damage: 1}}]}
map: |
  .........
  ...@.....
  .........
  .........
player: {pack: []}
spawn:
  - {kind: stag, at: [0, 1]}
  - {kind: slinger, at: [7, 1]}
steps:
  - wait
  - move n
  - expect: {creatures: [{parts: [{health: 0}]}, {kind: slinger}], player: {pack: []}}
