# yaml-language-server: $schema=../schemas/content.json
# Side rooms with a relic that is never offered, at a price. docs/floors.md lists the keys.
gives_way: true

vaults:
  burning_shrine:
    description: The relic is through the fire, and so is the way back. What leaps, floats or wades pays nothing.
    tags: [shrine]
    legend: {R: any enshrined}
    map: |
      XXXXXXX
      X".R."X
      X;;;;;X
      X.....X
      #.....#
      ##...##

  watched_shrine:
    description: A crab has made its nest before the relic, where there is little room to dodge.
    tags: [shrine]
    legend: {R: any enshrined, C: crab}
    map: |
      XXXXXXXXX
      XXX"R"XXX
      X..C....X
      X.......X
      X.......X
      X.......X
      #T##.##T#
