name: A hanging prop that places itself stops at the floor's limit
props:
  spore:
    glyph: ":"
    traits: [overhead]
    triggers:
      - {when: turn, do: {place: spore}}
map: |
  @....
  .....
spawn:
  - {kind: spore, at: [3, 0]}
steps:
  - wait 3
  - expect: {props: 8}
  - wait 8
  - expect: {props: 500}
