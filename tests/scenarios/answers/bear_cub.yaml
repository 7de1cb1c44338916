name: Killing a cub leaves the hero stricken
map: |
  @..
spawn:
  - {kind: bear_cub, at: [1, 0], health: 2}
steps:
  - move e
  - expect: {creatures: 0, player: {statuses: [stricken]}}
