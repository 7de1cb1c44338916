name: A breath leaves fire under the hero too, but not on a bridge, and it burns out
creatures:
  wyrm:
    glyph: w
    health: 5
    ai: chase
    attacks:
      - {kind: shot, range: 4, cooldown: 20, effect: {damage: 1, raise: fire, turns: 3}}
map: |
  .=@.._.
spawn:
  - {kind: wyrm, at: [4, 0]}
steps:
  - wait 2
  - expect: {map: [";=;;._."], player: {health: 9}}
  - move w
  - wait 2
  - expect: {map: [".=..._."], player: {health: 9}}
