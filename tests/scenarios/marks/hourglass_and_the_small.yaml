name: An hourglass gives no more warning of a small attacker
player: {pack: [hourglass]}
map: |
  @.
spawn:
  - {kind: orc, at: [1, 0]}
steps:
  - wait 2
  - expect: {player: {health: 8}}
