name: Breaking a wall sets off a trigger
items:
  mason: {glyph: $, role: relic, triggers: [{when: broke, do: {fortify: 1}}]}
map: ['XXXXXX', 'X@##.X', 'XXXXXX']
player: {pack: [mason, pickaxe]}
steps:
  - use pickaxe 2 1
  - expect: {player: {max_health: 12}}
