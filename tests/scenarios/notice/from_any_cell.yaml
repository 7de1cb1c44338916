name: A large body sees from all its cells, not only its top-left
creatures:
  sleeper: {glyph: Z, size: 2x3, health: 5, damage: 1, traits: [sleeps]}
map: |
  #########
  #..######
  #..######
  #......@#
  #########
spawn:
  - {kind: sleeper, at: [1, 1]}
steps:
  - wait
  - expect: {creatures: [{intent: hunting}]}
