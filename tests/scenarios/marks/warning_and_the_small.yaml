name: The perk warning gives no more warning of a small attacker
items:
  omen: {glyph: $, role: relic, perks: {warning: 1}}
player: {pack: [omen]}
map: |
  @.
spawn:
  - {kind: orc, at: [1, 0]}
steps:
  - wait 2
  - expect: {player: {health: 8}}
