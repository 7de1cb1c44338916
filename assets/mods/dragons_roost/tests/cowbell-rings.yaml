# yaml-language-server: $schema=../../../schemas/scenario.json
name: A dodge rings the cowbell
creatures:
  lump: {glyph: L, size: 2x2, health: 20, attacks: [{kind: sweep, effect: {damage: 3}}]}
map: |
  ........
  ........
  ...@....
  ........
  ........
player: {pack: [cowbell]}
spawn:
  - {kind: lump, at: [4, 2]}
steps:
  - wait
  - move w
  - expect: {says: cowbell clanks, creatures: [{kind: lump}, {kind: ox, ally: true}], player: {health: 10}}
