name: A hasted hero acts twice for each turn of the monsters
creatures:
  biter: {glyph: b, health: 5, damage: 1, ai: chase}
items:
  tonic: {glyph: "!", use: {effect: {haste: 3}}}
map: |
  @.
player: {pack: [tonic]}
spawn:
  - {kind: biter, at: [1, 0]}
steps:
  - use tonic
  - wait 5
  - expect: {turn: 6, player: {health: 7}}
  - wait 2
  - expect: {player: {health: 5}}
