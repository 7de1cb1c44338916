name: A closed door blocks sight until the hero steps into it
map: |
  @+..
steps:
  - expect: {sight: [vv--], open: ["1111"]}
  - move e 2
  - expect: {sight: [vvvv], map: [".'.."]}
