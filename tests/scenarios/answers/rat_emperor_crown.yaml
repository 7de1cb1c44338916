name: The rat emperor's crown takes two blows, even from a sword
map: |
  ......
  .@....
  ......
  ......
spawn:
  - {kind: rat_emperor, at: [2, 1], asleep: true}
player: {pack: [sword]}
steps:
  - climb e
  - stab
  - expect: {creatures: [{health: 24}]}
  - stab
  - expect: {says: crown broken}
