name: A queue in a corridor moves as one, whichever was spawned first
creatures:
  nipper: {glyph: n, health: 5, damage: 1, ai: chase}
map: |
  ........@
spawn:
  - {kind: nipper, at: [0, 0]}
  - {kind: nipper, at: [1, 0]}
  - {kind: nipper, at: [2, 0]}
steps:
  - wait 3
  - expect: {picture: ["...nnn..@"]}
