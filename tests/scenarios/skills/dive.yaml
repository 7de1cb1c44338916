name: The delver dives through a giant, while nerve lasts
creatures: {lump: {glyph: L, size: 2x2, health: 30, traits: [climbable], ai: still}, post: {glyph: p, health: 9, ai: still}}
map: ['@...', '....']
spawn: [{kind: lump, at: [1, 0]}]
steps:
  - skill dive 1 0
  - expect: {player: {at: [3, 0], nerve: 1}}
  - skill dive 2 0
  - wait 9
  - skill dive 1 0
  - expect: {player: {at: [0, 0], nerve: 0}, says: You lack the nerve}
