name: The second mark of a chain covers the dodge of the first, and openings get shorter
creatures:
  fencer:
    glyph: F
    health: 50
    traits: [learns]
    attacks:
      - {kind: throw, range: 8, then: again, effect: {damage: 1}}
      - {id: again, cued: true, kind: throw, range: 8, opening: 2, effect: {damage: 1}}
map: ['@....', '.....']
spawn: [{kind: fencer, at: [4, 0]}]
steps:
  - wait
  - move s
  - expect: {marks: [{cells: [[0, 1]]}], player: {nerve: 3}}
  - move n
  - wait
  - expect: {creatures: [{intent: stunned}]}
  - wait 2
  - move s
  - move n
  - expect: {creatures: [{intent: stunned}]}
  - wait
  - expect: {creatures: [{intent: hunting}], player: {health: 10}}
