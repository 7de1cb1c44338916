floors:
  cellars: {depth: 1, name: The Cellars, light: "#ffe2b8"}
