# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  west: {pivot: [16, 30]}
  west_head: {parent: west, pivot: [16, 12]}
  west_out: {parent: west_head, hidden: true}
  west_shield: {parent: west, pivot: [16, 22], if_whole: cracked_shield}
  splinter: {parent: west, if_broken: cracked_shield}
  captain: {pivot: [48, 30]}
  captain_head: {parent: captain, pivot: [48, 12]}
  captain_out: {parent: captain_head, hidden: true}
  helmet: {parent: captain_head, pivot: [48, 3], if_whole: captain}
  lump: {parent: captain_head, if_broken: captain}
  banner: {parent: captain, pivot: [61, 20], if_whole: captain}
  captain_shield: {parent: captain, pivot: [48, 22]}
  east: {pivot: [80, 30]}
  east_head: {parent: east, pivot: [80, 12]}
  east_out: {parent: east_head, hidden: true}
  bandage: {parent: east_head, if_broken: spearman}
  east_shield: {parent: east, pivot: [80, 22]}
  spear: {parent: east, pivot: [92.5, 14], if_whole: spearman}
  snapped_spear: {parent: east, if_broken: spearman}
clips:
  # They take turns to look over the top.
  rest:
    25: {west_head: {turn: -6, move: [0, -6]}, banner: 2}
    50: {captain_head: {move: [0, -6]}, banner: -2}
    75: {east_head: {turn: 6, move: [0, -6]}, spear: 4, banner: 2}
  sleep:
    0: {west: 6, east: -6, west_head: {turn: 20, move: [0, 15]}, captain_head: {move: [0, 17]},
        east_head: {turn: -20, move: [0, 15]}, banner: 14, spear: -16}
    50: {west: 7, east: -7, west_head: {turn: 16, move: [0, 12]}, captain_head: {move: [0, 14]},
         east_head: {turn: -16, move: [0, 12]}, banner: 15, spear: -17}
  walk:
    25: {west: {turn: -4, move: [0, -9]}, captain: {turn: -4, move: [0, -9]}, east: {turn: -4, move: [0, -9]}, banner: 8,
         spear: 6}
    50: {ease: in, west: {scale: [102, 95]}, captain: {scale: [102, 95]}, east: {scale: [102, 95]}}
    75: {west: {turn: 4, move: [0, -9]}, captain: {turn: 4, move: [0, -9]}, east: {turn: 4, move: [0, -9]}, banner: -8, spear: -6}
  # Heads go down, and the shields lock.
  windup-sweep:
    100: {west: {move: [10, -8]}, captain: {move: [0, -8]}, east: {move: [-10, -8]}, west_head: {move: [0, 12]},
          captain_head: {move: [0, 12]}, east_head: {move: [0, 12]}, west_shield: {move: [0, -10], scale: [114, 128]},
          captain_shield: {move: [0, -10], scale: [114, 128]}, east_shield: {move: [0, -10], scale: [114, 128]},
          spear: {turn: 150, move: [0, 4]}}
  strike-sweep:
    33: {ease: in, west: {turn: -4, move: [-4, 20]}, captain: {move: [0, 24]}, east: {turn: 4, move: [4, 20]},
         west_head: {move: [0, -4]}, captain_head: {move: [0, -4]}, east_head: {move: [0, -4]},
         west_shield: {move: [0, 8], scale: 130}, captain_shield: {move: [0, 8], scale: 130},
         east_shield: {move: [0, 8], scale: 130}, spear: {turn: 170, move: [0, 25]}, banner: -14}
    62: {west: {move: [0, 12]}, captain: {move: [0, 12]}, east: {move: [0, 12]}, west_shield: {move: [0, 4], scale: 112},
         captain_shield: {move: [0, 4], scale: 112}, east_shield: {move: [0, 4], scale: 112}, spear: {turn: 100, move: [0, 10]}}
  windup-shot:
    100: {west_head: {move: [0, 12]}, captain_head: {turn: 14, move: [0, 6]}, banner: -25, east: {turn: -10, move: [0, -10]},
          east_head: {turn: 8, move: [0, -12]}, east_shield: {turn: -14, move: [-12, 12]},
          spear: {turn: 72, move: [-14, -52], scale: 125}}
  strike-shot:
    33: {ease: in, west_head: {move: [0, 12]}, east: {turn: 14, move: [6, 0]}, east_shield: {turn: -10, move: [-12, 10]},
         spear: {turn: 85, move: [70, -45], fade: 100}}
    67: {east: 6, spear: {fade: 100}}
  flinch:
    21: {ease: out, west: -7, captain: {move: [0, -5]}, east: 7, west_head: {move: [0, 14]}, captain_head: {move: [0, 14]},
         east_head: {move: [0, 14]}, helmet: {turn: -12, move: [0, -22]}, banner: -10, spear: 12}
  stagger:
    0: {west: -10, captain: 7, east: -6, west_shield: {turn: 7, move: [0, 10]}, captain_shield: {turn: 7, move: [0, 10]},
        east_shield: {turn: 7, move: [0, 10]}, west_head: -18, captain_head: 16, east_head: -14,
        helmet: {turn: -16, move: [0, 6]}, banner: 26, spear: 30}
    50: {west: 6, captain: -7, east: 10, west_shield: {turn: -7, move: [0, 10]}, captain_shield: {turn: -7, move: [0, 10]},
         east_shield: {turn: -7, move: [0, 10]}, west_head: 16, captain_head: -16, east_head: 18,
         helmet: {turn: 16, move: [0, 6]}, banner: 14, spear: 16}
  toppled:
    33: {ease: in, west: 28}
    67: {ease: none, west: {turn: 48, move: [-22, -14]}, captain: 30, banner: 15}
    100: {ease: out, west: {turn: 52, move: [-28, -20]}, captain: {turn: 56, move: [-32, -20]},
          east: {turn: 72, move: [-42, -28]}, banner: 15, helmet: {turn: 25, move: [6, -8]}}
  # They go down like dominoes, each under his shield.
  death:
    21: {ease: out, show: [west_out], west: {turn: 24, move: [0, -18]}, west_head: -20}
    42: {show: [west_out, captain_out], west: {turn: 62, move: [-30, -22]}, captain: {turn: 24, move: [0, -18]},
         helmet: {turn: -40, move: [0, -45]}, banner: -20}
    62: {show: [west_out, captain_out, east_out], west: {turn: 84, move: [-48, -26]}, captain: {turn: 62, move: [-30, -22]},
         east: {turn: 24, move: [0, -18]}, helmet: {turn: -160, move: [-25, -45]}, spear: {turn: -40, move: [0, -30]}}
    100: {ease: in, drain: 50, show: [west_out, captain_out, east_out], west: {turn: 90, move: [-52, -26], scale: [80, 96]},
          captain: {turn: 90, move: [-52, -26], scale: [80, 96]}, east: {turn: 90, move: [-52, -26], scale: [80, 96]},
          west_shield: {turn: -12, move: [0, 10], scale: 90}, captain_shield: {turn: -12, move: [0, 10], scale: 90},
          east_shield: {turn: -12, move: [0, 10], scale: 90}, helmet: {turn: -110, move: [22, -14]}, banner: {move: [0, 10]},
          spear: {move: [0, 20]}}
