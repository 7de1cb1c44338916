name: A guardian's death on the last floor offers no relic
floor: 8
creatures:
  warden: {glyph: W, health: 1, ai: still, traits: [guards]}
map: ['@..']
spawn: [{kind: warden, at: [1, 0], great_beast: true}]
steps:
  - move e
  - expect: {creatures: [], offer: []}
