tileset: 'terminal'
letters: wasd
scale: 100
zoom: 5
volume: 35
full_screen: no
high_contrast: no
reduced_motion: no
hints_seen:
  - moving
keys:
  wait: 'F1'
