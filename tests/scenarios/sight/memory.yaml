name: Cells are visible, then remembered; those never seen stay unknown
map: |
  ###########
  #@........#
  ###########
player: {sight: 2}
steps:
  - move e 4
  - expect:
      sight: |
        rrrvvvvv---
        rrrvvvvv---
        rrrvvvvv---
