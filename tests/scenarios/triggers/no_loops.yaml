name: No trigger answers what it led to itself
creatures:
  echo: {glyph: e, health: 50, ai: still, triggers: [{when: hurt, do: {on: other, damage: 1}}]}
items:
  spite: {glyph: $, role: relic, triggers: [{when: hurt, do: {on: other, damage: 3}}, {when: healed, do: {heal: 1}}]}
map: ['@.']
player: {health: 20, pack: [spite, healing_draught]}
spawn: [{kind: echo, at: [1, 0]}]
steps:
  - move e 7
  - expect: {player: {health: 13}, creatures: [{health: 15}]}
  - use healing_draught
  - expect: {player: {health: 19}}
