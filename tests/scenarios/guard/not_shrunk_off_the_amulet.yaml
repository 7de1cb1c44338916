name: The Colossus cannot be shrunk off the amulet
map: ['@......', '.......', '.......', '.......', '.......']
player: {pack: [shrinking_wand]}
spawn: [{kind: colossus, at: [2, 0]}, {kind: amulet_of_yala, at: [4, 2]}]
steps:
  - use shrinking_wand 2 0
  - expect: {turn: 0, creatures: [{cells: 25}]}
