# yaml-language-server: $schema=../schemas/content.json
terrain:
  floor: {glyph: ".", color: "#8d86a3", ground: floor}
  wall: {glyph: "#", color: "#b3a9cc", ground: wall, breaks_into: rubble}
  bedrock: {glyph: "#", symbol: X, color: "#5d6f96", ground: wall}
  torch: {name: wall torch, glyph: "*", symbol: T, color: "#ffb347", ground: wall, breaks_into: rubble, light: "#ffb070"}
  raised_wall: {glyph: "0", color: "#d8cfae", ground: wall, breaks_into: rubble, stands_alone: true}
  rubble: {glyph: ",", color: "#a59db8", ground: floor}
  glowcap: {name: glowcaps, glyph: '"', color: "#6fd8ff", ground: floor, light: "#58a0b8"}
  door: {glyph: "+", color: "#d19a55", ground: door, opens_into: open_door, breaks_into: rubble}
  open_door: {glyph: "'", color: "#d19a55", ground: floor}
  crack: {glyph: ":", color: "#e0d2a8", ground: crack, breaks_into: rubble}
  water: {name: deep water, glyph: "~", color: "#4d9be6", ground: water}
  chasm: {glyph: "_", color: "#4c4580", ground: chasm}
  bridge:
    glyph: "="
    color: "#c08d52"
    ground: floor
    breaks_into: chasm
    yields: {weight: 4, into: chasm}
  plate:
    name: pressure plate
    description: Loose stone hangs from the roof above it.
    glyph: "^"
    color: "#f0c05a"
    ground: floor
    yields: {weight: 4, into: rubble, damage: 8}
  fire: {glyph: ";", color: "#ff8a3a", ground: floor, burns: 2, ignites: true, light: "#886040"}
  venom: {glyph: "*", symbol: "`", color: "#a4e83a", ground: floor, burns: 1}
  stairs: {name: stairs down, glyph: ">", color: "#ffe9a8", ground: stairs, light: "#8f8560"}
