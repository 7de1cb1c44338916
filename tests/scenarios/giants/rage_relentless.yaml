name: A relentless rage goes on while the giant is stunned
creatures:
  brute:
    glyph: B
    size: 2x2
    health: 40
    ai: chase
    traits: [guards]
    rage: {after: 2, every: 9, relentless: true, drops: [falling_stones]}
items:
  dust: {glyph: "!", use: {radius: 4, effect: {stun: 20}}}
map: |
  @....
  .....
player: {health: 30, pack: [dust]}
spawn:
  - {kind: brute, at: [3, 0]}
steps:
  - wait
  - use dust
  - wait 2
  - expect: {player: {health: 26}, creatures: [{statuses: [stunned]}]}
