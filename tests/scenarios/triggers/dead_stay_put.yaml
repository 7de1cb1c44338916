name: What has died neither changes size nor dives, so it takes up no cell again
creatures:
  imp:
    glyph: i
    health: 1
    ai: still
    triggers:
      - {when: died, do: [{on: other, dive: true}, {shift: true, turns: 3}]}
map: |
  .....
  .@...
  .....
spawn:
  - {kind: imp, at: [2, 1]}
steps:
  - move e
  - move e
  - expect: {creatures: 0, player: {at: [2, 1]}}
