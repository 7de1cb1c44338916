tileset: 'square'
letters: wasd
scale: 100
zoom: 5
volume: 70
effects_volume: 100
ambience_volume: 70
music_volume: 20
window: 1000x640
maximized: no
all_heroes: yes
look_first: yes
full_screen: no
high_contrast: no
reduced_motion: no
hints_seen:
  - moving
  - fighting
  - giants
  - marks
  - openings
  - props
  - riding
  - grudges
buttons:
  confirm: A
  back: B
  maneuver: X
  pack: Y
  first_skill: LB
  second_skill: RB
  explore: LT
  wait: RT
  map: LS
  stairs: RS
  look: View
keys:
  first_skill: 'F6'
