name: A rider who cuts its mount in two ends up on the ground
creatures:
  crawler: {glyph: c, health: 20, traits: [climbable, sleeps], limbs: {kind: chain, length: 6, splits: true}}
map: ['........', '...@....']
spawn: [{kind: crawler, at: [0, 0]}]
steps:
  - climb n
  - stab
  - expect: {creatures: 2, player: {riding: null, health: 10}}
