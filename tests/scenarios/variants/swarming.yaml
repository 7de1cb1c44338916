name: A blade leaves the bats on a swarming giant, and a blast puts one up
creatures:
  lump: {glyph: L, size: 2x2, health: 20, ai: still, traits: [climbable]}
map: |
  .........
  ....@....
  .........
  .........
  .........
spawn:
  - {kind: lump, at: [5, 1], variant: swarming}
  - {kind: powder_keg, at: [4, 2]}
steps:
  - move e
  - expect: {creatures: 1}
  - move sw
  - move e
  - move w 3
  - expect: {creatures: [{kind: lump}, {kind: bat}]}
