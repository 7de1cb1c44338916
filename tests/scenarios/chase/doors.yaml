name: Only some creatures open doors
creatures:
  beast: {glyph: b, health: 1, ai: chase}
  burglar: {glyph: g, health: 1, ai: chase, traits: [opens_doors]}
map: |
  ..+..@..+..
spawn:
  - {kind: beast, at: [0, 0]}
  - {kind: burglar, at: [10, 0]}
steps:
  - wait 6
  - expect: {picture: [".b+..@g.'.."]}
