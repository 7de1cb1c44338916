name: A small creature looks the way that it aims
map: ['@.....']
spawn: [{kind: archer, at: [4, 0]}]
steps:
  - expect: {creatures: [{facing: e}]}
  - wait
  - expect: {creatures: [{facing: w, intent: winding_up, at: [4, 0]}]}
