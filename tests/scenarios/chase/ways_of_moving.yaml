name: A swimmer keeps to water, a flier crosses a chasm, and a walker stops at its edge
creatures:
  fish: {glyph: f, health: 1, ai: chase, moves: swim}
  bird: {glyph: b, health: 1, ai: chase, moves: fly}
  walker: {glyph: w, health: 1, ai: chase}
map: |
  ~~~...__..
  ......__.@
  ......__..
spawn:
  - {kind: fish, at: [0, 0]}
  - {kind: bird, at: [1, 1]}
  - {kind: walker, at: [0, 1]}
steps:
  - wait 9
  - expect:
      picture: |
        ~~f...__..
        .....w__b@
        ......__..
