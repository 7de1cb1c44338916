name: Fire spares what wades or flies, and burns the small
creatures:
  small: {glyph: s, health: 5, ai: still}
  large: {glyph: L, size: 2x2, health: 5, ai: still}
  flier: {glyph: f, health: 5, ai: still, moves: fly}
map: |
  @.;;;;
  ..;;;;
spawn:
  - {kind: small, at: [2, 0]}
  - {kind: flier, at: [3, 0]}
  - {kind: large, at: [4, 0]}
steps:
  - wait 2
  - expect: {creatures: [{kind: small, health: 1}, {kind: flier, health: 5}, {kind: large, health: 5}]}
