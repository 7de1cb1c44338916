# In the order of loading: where two differ, the later wins.
mods:
  - {file: 'dragons_roost', on: true}
