name: A rider leaps clear of a mount that falls
creatures:
  bull: {glyph: B, size: 2x2, health: 9, traits: [climbable, sleeps], attacks: [{kind: charge, range: 6, effect: {damage: 1}}]}
map: ['@....___', '.....___']
spawn: [{kind: bull, at: [1, 0]}]
steps:
  - climb e
  - goad e
  - expect: {creatures: 0, floor: 1, player: {at: [4, 0], riding: null, health: 10}}
