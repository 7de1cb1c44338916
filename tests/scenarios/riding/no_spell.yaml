name: A mount casts no spell
creatures:
  caller: {glyph: C, size: 2x2, health: 30, traits: [sleeps, climbable], spell: {every: 2, most: 1, effect: {summon: rat}}}
map: ['@....', '.....', '.....']
spawn: [{kind: caller, at: [1, 0]}]
steps:
  - climb e
  - expect: {creatures: [{intent: winding_up}]}
