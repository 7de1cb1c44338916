name: A snail that is met where it stands leaves no trail, and its miss is a way up
map: |
  .......
  .......
  ....@..
  .......
  .......
spawn:
  - {kind: snail, at: [2, 1]}
steps:
  - wait
  - move e
  - move w
  - climb nw
  - stab
  - expect: {says: stalks, player: {health: 10, riding: ">0"}}
