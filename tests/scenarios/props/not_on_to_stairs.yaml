name: A prop stops short of the stairs
map: ['@.>', '...']
spawn: [{kind: meat, at: [1, 0]}]
steps:
  - move e
  - expect: {props: [{at: [1, 0]}]}
