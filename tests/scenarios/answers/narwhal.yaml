name: A narwhal breaches where the hero stood, and is climbed from the edge of the hole
map: |
  ...............
  ..HHHHHHH~~~~~.
  ..HHHHHHH~~~~~.
  ..HHHHHHH~~~~~.
  ..HHHHHHH~~~~~.
  ..HHH@HHH~~~~~.
  ...............
spawn:
  - {kind: narwhal, at: [9, 1]}
steps:
  - move n 2
  - move w 3
  - climb e
  - expect: {player: {health: 10, riding: 2}}
