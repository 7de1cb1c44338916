name: A tortoise shell shields one who stood still
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [tortoise_shell]}
steps:
  - wait
  - expect: {player: {statuses: [braced]}}
  - wait
  - expect: {facts: [], player: {statuses: [braced]}}
  - move e
  - expect: {player: {statuses: []}}
