name: Tall grass hides the hero from all but the near
map: ['@\......']
spawn: [{kind: archer, at: [7, 0]}]
steps:
  - move e
  - expect: {marks: 0, seen: 1}
