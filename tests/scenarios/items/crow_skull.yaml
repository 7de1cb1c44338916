name: A crow skull gives nerve for a prop's kill, and none for the hero's
creatures:
  gnat: {glyph: n, health: 1, ai: still}
map: |
  .........
  .@.......
  .........
  .........
player: {pack: [crow_skull]}
spawn:
  - {kind: ballista, at: [2, 1]}
  - {kind: gnat, at: [4, 1]}
  - {kind: gnat, at: [1, 0]}
steps:
  - move n
  - expect: {player: {nerve: 2}}
  - move e
  - expect: {player: {nerve: 3}}
