name: Hitting one of a band from afar rouses the rest, sleepers too
creatures:
  guard: {glyph: g, health: 9, damage: 1, sight: 1}
  sleeper: {glyph: s, health: 9, damage: 1, sight: 1, traits: [sleeps]}
player: {pack: [bow]}
map: |
  @...............
spawn:
  - {kind: guard, at: [6, 0], band: 7}
  - {kind: sleeper, at: [14, 0], band: 7}
steps:
  - use bow 6 0
  - wait 2
  - expect: {creatures: [{kind: guard, at: [3, 0]}, {kind: sleeper, at: [12, 0]}]}
