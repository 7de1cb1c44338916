name: Armour turns a blow everywhere but on the weak cell
creatures:
  shell: {glyph: C, size: 3x1, health: 9, ai: still, armor: {blocks: 2, weak_cell: [2, 0]}}
map: |
  ...
  .@.
spawn:
  - {kind: shell, at: [0, 0]}
steps:
  - move nw
  - move n
  - expect: {creatures: [{health: 9}], says: glances off}
  - move ne
  - expect: {creatures: [{health: 7}]}
