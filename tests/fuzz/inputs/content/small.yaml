terrain:
  floor: {glyph: ".", ground: floor}
  wall: {glyph: "#", ground: wall, breaks_into: floor}
  bedrock: {glyph: "#", symbol: X, ground: wall, light: "#ff9440"}
  door: {glyph: "+", ground: door, opens_into: floor, breaks_into: floor}
  crack: {glyph: ":", ground: crack}
  water: {glyph: "~", ground: water}
  chasm: {glyph: "_", ground: chasm}
  bridge: {glyph: "=", ground: floor, breaks_into: chasm, yields: {weight: 4, into: chasm}}
  plate: {glyph: "^", ground: floor, yields: {weight: 1, into: floor, damage: 2}}
  stairs: {glyph: ">", ground: stairs}
creatures:
  hero: {glyph: "@", health: 90, damage: 2, sight: 8, traits: [opens_doors]}
  rat: {glyph: r, size: tiny, health: 1, damage: 1, speed: fast, ai: chase, merges_into: ogre}
  eel: {glyph: e, health: 2, moves: swim, limbs: {kind: tentacles, count: 2, length: 3, damage: 1}}
  ivy: {glyph: v, health: 3, ai: chase, limbs: {kind: vines, length: 6, every: 3}}
  worm: {glyph: w, health: 9, ai: chase, traits: [smashes], limbs: {kind: chain, length: 5, splits: true}}
  ogre:
    name: old ogre
    description: Wide.
    glyph: O
    color: "#e0b080"
    shape: ["##", "##"]
    health: 6
    ai: chase
    crush: 2
    carcass: 2
    retreats: 1
    armor: {blocks: 1, weak_cell: [0, 1]}
    attacks:
      - {kind: charge, range: 6, windup: 1, opening: 2, cooldown: 3, effect: {damage: 1, knockback: 2, breaks: true}}
      - {kind: throw, verb: lobs, range: 9, radius: 1, fatal: false, effect: {raise: wall, turns: 2, hold: 1}}
    spell: {on: self, every: 2, most: 2, effect: {summon: rat}}
    phase: {becomes: ghost, at_health: 5}
  ghost: {glyph: G, size: 2x2, health: 6, traits: [guards, sleeps, wary], bursts: {into: rat, count: 2}}
items:
  amulet_of_yala: {glyph: "|", role: amulet}
  wand: {glyph: "-", uses: 2, use: {aim: line, range: 5, effect: {grow: 1, turns: 3, pull: true}}}
  draught: {glyph: "!", use: {radius: 1, effect: {resize: 3x3, turns: 4, haste: 2}}}
  spear: {glyph: /, role: weapon, perks: {damage: 1, lunge: 1}}
  charm: {glyph: $, role: relic, perks: {flight: 1, health: 2}}
vaults:
  den:
    key: draught
    legend: {r: [rat, wand]}
    map: |
      XXXXX
      X$.rX
      X...:
      ##+##
floors:
  top:
    depth: 1
    generator: chasms
    width: 30
    height: 24
    loops: 1
    cracks: 1
    bridges: 1
    scatter: [{terrain: water, count: 2, cells: [9, 20]}]
    vaults: [{pick: den}]
    treasure: {spear: 2, wand: 1}
    great_beast: {pick: ogre, roam: 5, reward: {pick: wand}, traps: {terrain: plate, count: 1}}
    spawns: [{pick: [worm, eel], count: [1, 2], escort: {pick: rat}}]
  middle: {depth: 2, generator: halls, width: 26, height: 24, doors: 50, furnish: [{terrain: wall}], spawns: [{pick: rat, pack: 2}]}
  bottom: {depth: 3, name: The End, look: cave, generator: caves, width: 24, height: 24, spawns: [{pick: ivy}]}
