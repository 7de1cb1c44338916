name: A blow that changes the phase of one of a band rouses the rest
creatures:
  grub: {glyph: c, health: 9, sight: 1, phase: {becomes: moth, at_health: 8}}
  moth: {glyph: m, health: 9, sight: 1}
  guard: {glyph: g, health: 9, damage: 1, sight: 1}
player: {pack: [bow]}
map: |
  @...............
spawn:
  - {kind: grub, at: [6, 0], band: 1}
  - {kind: guard, at: [14, 0], band: 1}
steps:
  - use bow 6 0
  - expect: {creatures: [{kind: moth}, {kind: guard, intent: hunting}]}
