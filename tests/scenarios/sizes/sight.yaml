name: A large hero sees from every cell
items:
  grow: {glyph: "!", use: {effect: {resize: 2x2, turns: 20}}}
map: |
  @.#####
  .......
player: {pack: [grow], sight: 4}
steps:
  - use grow
  - expect: {sight: ["vvvvvv-", "vvvvvv-"]}
