name: Growing is no step, so the ogre's sandal spares a keg beside you
map: |
  .....
  .....
  ..@..
  .....
player: {hero: changeling, pack: [ogre_sandal]}
spawn:
  - {kind: powder_keg, at: [0, 0]}
  - {kind: powder_keg, at: [4, 3]}
steps:
  - skill shift
  - expect: {props: 2, player: {cells: 4, health: 12}}
