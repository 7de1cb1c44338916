name: A status of your own making acts each turn, and ends
statuses:
  poisoned: {damage: -1, triggers: [{when: turn, do: {damage: 1}}]}
creatures:
  post: {glyph: p, health: 20, ai: still}
items:
  brew: {glyph: "!", use: {effect: {status: poisoned, turns: 3}}}
map: ['@.']
player: {pack: [brew]}
spawn: [{kind: post, at: [1, 0]}]
steps:
  - use brew
  - move e
  - expect: {player: {health: 8, statuses: [poisoned]}, creatures: [{health: 19}], says: You are poisoned}
  - wait 3
  - expect: {player: {health: 7, statuses: []}}
