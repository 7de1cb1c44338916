name: A boar bucks where there are no bristles to hold, and rolls on a rider who holds them
map: |
  ............
  ...@........
  ............
  ............
spawn:
  - {kind: boar, at: [8, 1]}
steps:
  - wait
  - move n
  - wait
  - climb sw
  - stab
  - stab
  - stab
  - expect: {says: bucks, creatures: [{health: 14}]}
  - move w
  - expect: {says: rolls over, marks: [{turns: 2}]}
  - stab
  - move n
  - expect: {creatures: [{health: 7}], player: {health: 10, riding: null}}
