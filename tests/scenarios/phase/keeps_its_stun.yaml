name: An opening lasts through a phase
creatures:
  a: {glyph: a, health: 20, damage: 1, phase: {becomes: b, at_health: 18}}
  b: {glyph: b, health: 20, damage: 1}
player: {pack: [flash_powder]}
map: |
  ######
  #@...#
  ######
spawn:
  - {kind: a, at: [2, 1]}
steps:
  - use flash_powder
  - move e
  - expect: {creatures: [{intent: stunned}]}
