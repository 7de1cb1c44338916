name: Two steps toward a mason put its walls behind the hero
map: |
  ........
  .@......
  ........
spawn:
  - {kind: ice_mason, at: [6, 1]}
steps:
  - wait
  - move e 2
  - expect: {player: {health: 10}, picture: ["###.....", "###@..m.", "###....."]}
