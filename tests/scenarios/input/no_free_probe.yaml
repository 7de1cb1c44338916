name: An item that reaches unseen cells is spent, so a refusal tells nothing
map: ['@......']
player: {sight: 2, pack: [map_scroll, javelin]}
steps:
  - use map_scroll
  - use javelin 1 0
  - expect: {turn: 2, player: {pack: []}}
