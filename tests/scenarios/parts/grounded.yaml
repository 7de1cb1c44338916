name: A flyer whose wing breaks drops into the chasm under it
creatures:
  moth: {glyph: M, size: 2x1, moves: fly, health: 50, ai: still, parts: {wing: {cells: [[0, 0]], health: 3, leaves: [grounded]}}}
map: ['@._____']
player: {pack: [bow]}
spawn: [{kind: moth, at: [3, 0]}]
steps:
  - use bow 3 0
  - expect: {creatures: 0, says: falls into the dark}
