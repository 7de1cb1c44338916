name: A sweep marks one side, and a miss leaves an opening for double damage
creatures:
  sweeper: {glyph: O, size: 2x2, health: 20, ai: chase, attacks: [{kind: sweep, opening: 2, effect: {damage: 3}}]}
map: |
  .....
  ...@.
  .....
  .....
spawn:
  - {kind: sweeper, at: [1, 1]}
steps:
  - wait
  - expect: {picture: ["...*.", ".OO@.", ".OO*.", "...*."]}
  - move nw
  - expect: {player: {health: 10}, creatures: [{intent: stunned}], says: misses}
  - move s 2
  - expect: {creatures: [{health: 12, intent: hunting}]}
  - move s
  - expect: {creatures: [{health: 10, intent: winding_up}]}
