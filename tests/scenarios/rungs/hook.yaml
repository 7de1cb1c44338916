name: From rung 4, the hook costs more nerve than a run starts with
rung: 4
player: {hero: climber}
map: |
  @...
  ....
spawn:
  - {kind: ogre, at: [2, 0]}
steps:
  - skill hook 2 0
  - expect: {turn: 0, says: lack the nerve}
