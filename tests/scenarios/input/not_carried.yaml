name: An item that is not carried cannot be used
map: "@."
steps:
  - use healing_draught
  - expect: {turn: 0, says: not carrying}
