name: A bridge bears the hero, but collapses under a heavy body, which will not walk out on it
creatures:
  lump: {glyph: L, size: 2x2, health: 5, ai: chase}
map: |
  ...___..
  ..@===..
spawn:
  - {kind: lump, at: [0, 0]}
steps:
  - move e 5
  - expect: {picture: ["..LL__..", "..LL==.@"], map: ["...___..", "..._==.."]}
