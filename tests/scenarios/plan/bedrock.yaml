name: Bedrock and the border of the map never break
creatures:
  digger: {glyph: D, health: 5, damage: 1, ai: chase, traits: [smashes]}
map: |
  #####
  #.X@#
  #####
spawn:
  - {kind: digger, at: [1, 1]}
steps:
  - wait 20
  - expect: {player: {health: 10}, picture: ["#####", "#D#@#", "#####"]}
