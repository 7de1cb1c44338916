name: A spectral giant fades as it misses, and is solid again for a rider
creatures:
  oaf: {glyph: O, size: 2x2, health: 20, traits: [climbable], attacks: [{kind: sweep, opening: 4, effect: {damage: 3}}]}
map: |
  .......
  .......
  ..@....
  .......
  .......
spawn:
  - {kind: oaf, at: [3, 2], variant: spectral}
steps:
  - wait
  - move w
  - move e 2
  - expect: {creatures: [{health: 19}]}
  - climb e
  - stab
  - expect: {creatures: [{health: 15}]}
