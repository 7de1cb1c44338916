name: A sleeper wakes when it sees the hero, and chases from the next turn
creatures:
  sleeper: {glyph: z, health: 5, damage: 1, sight: 3, traits: [sleeps]}
map: |
  @......
spawn:
  - {kind: sleeper, at: [6, 0]}
steps:
  - move e 2
  - expect: {creatures: [{at: [6, 0], intent: asleep}]}
  - move e
  - expect: {creatures: [{at: [6, 0], intent: hunting}], says: wakes}
  - wait
  - expect: {creatures: [{at: [5, 0]}]}
