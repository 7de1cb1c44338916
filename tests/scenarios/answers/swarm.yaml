name: A hive that is rolled at a foe lets out a swarm, which stings the nearest
creatures:
  lump: {glyph: L, health: 20, ai: still}
map: |
  ............
  @...........
  ............
spawn:
  - {kind: hive, at: [1, 1]}
  - {kind: lump, at: [7, 1]}
steps:
  - move e
  - wait 2
  - expect: {creatures: [{kind: lump, health: "<20"}, {kind: swarm}], player: {health: 10}}
