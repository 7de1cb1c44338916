name: A hit on a limb alerts the whole body
creatures:
  snake: {glyph: S, health: 9, sight: 0, traits: [sleeps], limbs: {kind: chain, length: 4}}
map: |
  .....@
spawn:
  - {kind: snake, at: [0, 0]}
steps:
  - wait
  - expect: {creatures: [{intent: asleep}]}
  - move w
  - expect: {creatures: [{intent: hunting, health: 7}]}
