name: A chain of attacks keeps to the rival, and does not turn on the hero
creatures:
  brute:
    glyph: B
    size: 2x2
    health: 30
    rivals: [lump]
    attacks:
      - {kind: sweep, then: lob, effect: {damage: 1}}
      - {id: lob, kind: throw, range: 8, radius: 0, windup: 1, cued: true, effect: {damage: 5}}
  lump: {glyph: L, health: 20, ai: still}
map: ['.......@', '........']
spawn: [{kind: lump, at: [0, 0]}, {kind: brute, at: [1, 0]}]
steps:
  - wait 3
  - expect: {player: {health: 10}, creatures: [{health: 14}, {health: 30}]}
