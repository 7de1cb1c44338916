name: A variant of your own suits a changed ogre, and outlasts a change of phase
variants:
  old: {glyph: o, changes: {health+: -20}}
creatures:
  ogre: {extends: ogre, health: 50}
  egg: {glyph: E, size: 2x2, health: 24, ai: still, phase: {becomes: chick, at_health: 3}}
  chick: {extends: egg, phase: null}
map: |
  @......#....
  .......#....
  .......#....
spawn:
  - {kind: egg, at: [1, 0], variant: old}
  - {kind: ogre, at: [9, 0], variant: old}
steps:
  - expect: {creatures: [{health: 4}, {health: 30}]}
  - move e
  - expect: {creatures: [{kind: chick, variant: old}, {kind: ogre}]}
