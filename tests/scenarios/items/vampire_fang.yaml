name: A vampire fang heals on the kill of a giant
creatures:
  husk: {glyph: U, size: 2x2, health: 2, ai: still}
map: |
  .........
  ;@.......
  .........
  .........
player: {pack: [vampire_fang]}
spawn:
  - {kind: husk, at: [2, 1]}
steps:
  - move w
  - move e
  - expect: {player: {health: 8}}
  - move e
  - expect: {player: {health: 9}}
