name: A ninth status drives out another, and never wrath
wrath: 2
statuses: {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}}
creatures:
  ox:
    glyph: O
    size: 2x2
    health: 90
    ai: still
    triggers:
      - {when: turn, do: [{status: a, turns: 9}, {status: b, turns: 9}, {status: c, turns: 9}, {status: d, turns: 9}]}
      - {when: turn, do: [{status: e, turns: 9}, {status: f, turns: 9}, {status: g, turns: 9}, {status: h, turns: 9}]}
map: |
  .....@
  ......
spawn:
  - {kind: ox, at: [0, 0], great_beast: true}
steps:
  - wait
  - expect: {creatures: [{statuses: [wrathful, b, c, d, e, f, g, h]}]}
