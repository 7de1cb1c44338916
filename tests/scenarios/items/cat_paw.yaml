name: A cat's paw gives nerve and haste to a thrown rider
creatures:
  nag: {glyph: N, size: 2x2, health: 2, ai: still, traits: [climbable]}
map: |
  .........
  .@.......
  .........
  .........
player: {hero: climber, pack: [cat_paw]}
spawn:
  - {kind: nag, at: [2, 1]}
steps:
  - skill hook 2 1
  - stab
  - expect: {player: {riding: null, nerve: 2, statuses: [hasted]}}
