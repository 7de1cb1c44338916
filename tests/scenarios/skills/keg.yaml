name: The tinker earns nerve by dodging, and sets a keg
map: ['@......', '.......']
player: {hero: tinker}
spawn: [{kind: archer, at: [6, 0]}]
steps:
  - wait
  - move s
  - wait
  - skill set_keg 1 1
  - expect: {props: [{kind: powder_keg, at: [1, 1]}], player: {nerve: 1}}
