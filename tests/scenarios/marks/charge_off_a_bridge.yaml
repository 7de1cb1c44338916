name: A charge can be baited out on to a bridge
creatures:
  bull: {glyph: B, size: 2x2, health: 99, ai: chase, attacks: [{kind: charge, range: 8, effect: {damage: 5}}]}
map: |
  ...===.
  ..@===.
  ...___.
spawn:
  - {kind: bull, at: [0, 0]}
steps:
  - wait
  - move s
  - expect: {creatures: 0, map: ["...__=.", "...__=.", "...___."], player: {health: 10}}
