floors:
  cellars:
    depth: 1
    name: The Cellars
    description: Goblins have the run of the place, wherever the ogre does not fit.
    light: "#ffe2b8"
    generator: rooms
    loops: 4
    scatter:
      - {terrain: torch, count: 16}
    great_beast: {pick: ogre, roam: 100, reward: {pick: healing_draught}}
    spawns:
      - {pick: {goblin: 4, orc: 1}, count: 8}
      - {pick: bat}
      - {pick: healing_draught, count: 2}
