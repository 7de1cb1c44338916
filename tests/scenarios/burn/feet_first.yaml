name: Burning ground reaches the legs and not the head
creatures:
  stilts:
    glyph: S
    size: 1x3
    health: 20
    ai: still
    parts:
      head: {cells: [[0, 0]], traits: [high], health: 9}
      legs: {cells: [[0, 2]], health: 9}
map: ['@..<', '...<', '...<']
spawn: [{kind: stilts, at: [3, 0]}]
steps:
  - wait
  - expect: {creatures: [{health: 17, parts: [{health: 9}, {health: 6}]}]}
