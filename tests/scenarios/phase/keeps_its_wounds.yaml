name: A creature changes phase at its threshold, keeping its number, place and wounds
creatures:
  idol: {glyph: I, size: 2x2, health: 9, ai: still, phase: {becomes: demon, at_health: 5}}
  demon: {glyph: D, size: 2x2, health: 9, damage: 1, ai: chase}
map: |
  @..
  ...
spawn:
  - {kind: idol, at: [1, 0]}
steps:
  - move e
  - expect: {creatures: [{id: 2, kind: idol, health: 7}]}
  - move e
  - expect: {creatures: [{id: 2, kind: demon, health: 5, at: [1, 0]}], player: {health: 10}}
  - wait
  - expect: {player: {health: 9}}
