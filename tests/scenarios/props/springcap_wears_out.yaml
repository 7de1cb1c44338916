name: A springcap in a corridor's bend wears out, and so shuts nobody in
map: |
  @.#
  #.#
spawn:
  - {kind: springcap, at: [1, 0]}
steps:
  - move e 3
  - expect: {props: 0, player: {at: [0, 0]}}
