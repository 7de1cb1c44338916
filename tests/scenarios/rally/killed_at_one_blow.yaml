name: Killing one of a band before it notices rouses the rest
creatures:
  picket: {glyph: p, health: 1, sight: 1}
  guard: {glyph: g, health: 9, damage: 1, sight: 1}
player: {pack: [bow]}
map: |
  @...............
spawn:
  - {kind: picket, at: [6, 0], band: 1}
  - {kind: guard, at: [14, 0], band: 1}
steps:
  - use bow 6 0
  - expect: {creatures: [{kind: guard, at: [13, 0], intent: hunting}]}
