name: A charge runs down its lane, breaks the wall at the end, and is stunned there
creatures:
  bull:
    glyph: B
    size: 2x2
    health: 20
    ai: chase
    attacks: [{kind: charge, range: 8, opening: 3, effect: {damage: 5, breaks: true}}]
  post: {glyph: p, health: 5, ai: still}
map: |
  ##########
  #......#.#
  #....@.#.#
  #......#.#
  ##########
spawn:
  - {kind: bull, at: [1, 1]}
  - {kind: post, at: [4, 1]}
steps:
  - wait
  - expect:
      picture: |
        ##########
        #BB*p***.#
        #BB**@**.#
        #......#.#
        ##########
  - move s
  - expect:
      says: crashes
      player: {health: 10}
      creatures: [{intent: stunned}]
      picture: |
        ##########
        #....BB,.#
        #....BB,.#
        #....@.#.#
        ##########
