name: A scenario can define terrain and props
terrain: {coals: {glyph: c, ground: floor, burns: 4}}
props: {gong: {glyph: G, traits: [fixed], triggers: [{when: disturbed, do: {on: other, heal: 1}}]}}
map: ['@c.']
spawn: [{kind: gong, at: [2, 0]}]
steps:
  - move e
  - move e
  - expect: {player: {health: 3}, props: [{kind: gong, at: [2, 0]}]}
