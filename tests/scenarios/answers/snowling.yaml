name: A drift ends the slide that a snowball starts
map: |
  ~~JJAAA@....
spawn:
  - {kind: snowling, at: [9, 0]}
steps:
  - wait 2
  - expect: {player: {at: [4, 0], health: 9}}
