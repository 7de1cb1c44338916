name: Gear knocks back only the first time, so a lone foe still gets to strike
creatures:
  nipper: {glyph: n, health: 20, damage: 1, ai: chase}
items:
  maul: {glyph: (, role: weapon, perks: {knockback: 1}}
map: |
  @....
player: {pack: [maul]}
spawn:
  - {kind: nipper, at: [1, 0]}
steps:
  - move e
  - expect: {player: {health: 10}}
  - move e
  - expect: {player: {health: 9}, creatures: [{health: 16}]}
