name: Ivy grows from its root, and what is cut off from the root dies
creatures:
  creeper: {glyph: V, health: 9, ai: still, limbs: {kind: vines, length: 6, every: 3}}
map: |
  ........
  ##+#####
  ##@#####
spawn:
  - {kind: creeper, at: [0, 0]}
steps:
  - expect: {creatures: [{cells: 3}]}
  - wait 20
  - expect: {picture: ["VVVVVVV.", "##+#####", "##@#####"]}
  - move n 2
  - expect: {picture: ["VV......", "##@#####", "##.#####"], creatures: [{health: 8}]}
