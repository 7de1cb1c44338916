name: A salamander scale makes fire a place to fight from
creatures:
  mite: {glyph: m, health: 20, ai: still}
map: |
  .........
  .@;......
  .........
  .........
player: {pack: [salamander_scale]}
spawn:
  - {kind: mite, at: [3, 1]}
steps:
  - move e 2
  - expect: {player: {health: 10}, creatures: [{health: 14}]}
