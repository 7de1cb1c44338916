name: Oil that is spilt on a fire feeds it
map: ['@......', '.......', '.......']
spawn: [{kind: brazier, at: [1, 0]}, {kind: oil_barrel, at: [4, 0]}]
steps:
  - move e
  - wait
  - expect: {props: 0, map: ['..<<<<<', '..<<<<<', '..<<<<<']}
