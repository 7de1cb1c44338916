name: A trigger waits for its conditions
creatures:
  post: {glyph: p, health: 2, ai: still}
  block: {glyph: B, size: 1x2, health: 2, ai: still}
items:
  tooth: {glyph: $, role: relic, triggers: [{when: killed, if: large, unless: wet, do: {fortify: 3}}]}
map: ['.@.', '...']
player: {pack: [tooth]}
spawn: [{kind: post, at: [0, 0]}, {kind: block, at: [2, 0]}]
steps:
  - move w
  - expect: {player: {max_health: 10}}
  - move e
  - expect: {player: {max_health: 13}}
