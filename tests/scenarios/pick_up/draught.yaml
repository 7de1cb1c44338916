name: A draught is picked up by walking on it, kept while unhurt, and heals up to full
creatures:
  biter: {glyph: b, health: 4, damage: 3, ai: chase}
map: |
  @......
spawn:
  - {kind: healing_draught, at: [1, 0]}
  - {kind: healing_draught, at: [2, 0]}
  - {kind: biter, at: [6, 0]}
steps:
  - move e 2
  - use healing_draught
  - expect: {turn: 2, items: 0, says: unhurt, player: {pack: [{kind: healing_draught, uses: 2}]}}
  - wait
  - move e 2
  - expect: {creatures: 0, player: {health: 7}}
  - use healing_draught
  - expect: {player: {health: 10, pack: [{uses: 1}]}}
