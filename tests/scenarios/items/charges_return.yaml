name: Charges come back on the next floor
map: |
  .........
  >@.......
  .........
  .........
player: {pack: [foreman_whistle]}
spawn:
  - {kind: meat, at: [2, 1]}
steps:
  - move e
  - expect: {player: {pack: [{uses: 3}]}}
  - move w
  - expect: {floor: 2, player: {pack: [{uses: 4}]}}
