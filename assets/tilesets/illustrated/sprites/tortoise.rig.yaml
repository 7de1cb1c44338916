# yaml-language-server: $schema=../../../schemas/rig.json
pivot: [128, 240]
cameo: {corner: [80, 160], size: 96}
pieces:
  hind_legs: {pivot: [128, 160]}
  off_leg: {pivot: [42, 186]}
  leg: {pivot: [214, 186]}
  off_leg_wound: {parent: off_leg, if_broken: forelegs}
  leg_wound: {parent: leg, if_broken: forelegs}
  body: {pivot: [128, 186]}
  belly: {pivot: [128, 186]}
  neck: {parent: body}
  heart: {parent: body, pivot: [128, 145], if_broken: roots}
  stones: {parent: body, if_whole: stones}
  fallen_stones: {parent: body, if_broken: stones}
  hive_tree: {parent: body, pivot: [54, 94], if_whole: hive_tree}
  hive_stump: {parent: body, if_broken: hive_tree}
  thorn_tree: {parent: body, pivot: [202, 94], if_whole: thorn_tree}
  thorn_stump: {parent: body, if_broken: thorn_tree}
  great_roots: {parent: body, pivot: [128, 116], if_whole: roots}
  great_tree: {parent: body, pivot: [128, 118], if_whole: roots}
  great_stump: {parent: body, if_broken: roots}
  head: {parent: body, pivot: [128, 200]}
  jaw: {parent: head, pivot: [128, 232]}
  eyes_shut: {parent: head, hidden: true}
  head_wound: {parent: head, if_broken: head}
# The shell hardly moves, since it is a floor to its rider. The trees and the head do the acting.
clips:
  rest:
    50: {head: {turn: 2, move: [0, 0.5]}, great_tree: 1.5, hive_tree: -2.5, thorn_tree: 2.5, heart: {scale: 108}}
  sleep:
    0: {show: [eyes_shut], head: {move: [0, -2], scale: 90}}
    50: {show: [eyes_shut], head: {move: [0, -1.5], scale: 92}, great_tree: 1}
  walk:
    25: {body: -1.5, leg: {move: [0, -4]}, head: 4, great_tree: 3}
    75: {body: 1.5, off_leg: {move: [0, -4]}, head: -4, great_tree: -3}
  flinch:
    21: {ease: out, show: [eyes_shut], head: {move: [0, -2], scale: 92}, great_tree: -3, hive_tree: 5, thorn_tree: -5}
  windup:
    100: {head: {move: [0, -4], scale: 84}, body: {move: [0, -1]}, jaw: {move: [0, 2]}}
  strike:
    20: {head: {move: [0, 3], scale: 122}, jaw: {move: [0, 6]}}
    33: {ease: in, head: {move: [0, 7], scale: 135}, body: {move: [0, 1.5]}, great_tree: 4}
    62: {head: {move: [0, 4], scale: 118}}
  windup-breath: windup
  strike-breath: strike
  windup-charge: windup
  strike-charge: strike
  windup-stomp:
    100: {body: {move: [0, -6]}, belly: {move: [0, -5]}, leg: {move: [0, -3], scale: [96, 112]}, off_leg: {move: [0, -3], scale: [96, 112]},
          jaw: {move: [0, 3]}}
  strike-stomp:
    33: {ease: in, show: [eyes_shut], body: {move: [0, 3], scale: [103, 97]}, leg: -14, off_leg: 14, great_tree: {scale: [108, 88]},
         hive_tree: -12, thorn_tree: 12}
    62: {great_tree: {scale: [97, 104]}, hive_tree: 5, thorn_tree: -5}
  windup-thorns:
    100: {thorn_tree: {turn: -28, scale: 115}, head: -6}
  strike-thorns:
    33: {ease: in, thorn_tree: {turn: 34, scale: 110}, head: 5}
    62: {thorn_tree: -10}
  windup-seeds:
    100: {great_tree: {turn: -10, scale: 108}, head: -5}
  strike-seeds:
    33: {ease: in, great_tree: 13, hive_tree: 8, thorn_tree: 8}
    62: {great_tree: -5}
  windup-lash:
    100: {thorn_tree: {turn: 28, scale: 115}}
  strike-lash:
    33: {ease: in, thorn_tree: {turn: -60, scale: 130}}
  windup-swat:
    100: {great_roots: {scale: [125, 85]}, great_tree: -4}
  strike-swat:
    33: {ease: in, great_roots: {scale: [90, 122]}, great_tree: 5}
  windup-shake:
    100: {show: [eyes_shut], body: -2, head: -12, great_tree: -8, hive_tree: -10, thorn_tree: -10}
  strike-shake:
    17: {show: [eyes_shut], body: 3, head: 14, great_tree: 14, hive_tree: 18, thorn_tree: 18}
    33: {show: [eyes_shut], body: -3, head: -14, great_tree: -14, hive_tree: -18, thorn_tree: -18}
    55: {body: 2, head: 9, great_tree: 9, hive_tree: 12, thorn_tree: 12}
    78: {body: -1, great_tree: -4, hive_tree: -6, thorn_tree: -6}
  windup-roll:
    100: {body: {turn: -4, move: [0, -2]}, leg: {move: [0, -4], scale: [96, 114]}, great_tree: 5}
  strike-roll:
    33: {ease: in, show: [eyes_shut], body: {turn: 11, move: [3, 0]}, off_leg: {move: [1, -7], scale: [96, 120]}, leg: -20,
         great_tree: 12, hive_tree: 16, thorn_tree: 16}
  windup-fall:
    100: {body: {turn: 3, move: [0, -2]}, leg: -16, jaw: {move: [0, 5]}, head: -10}
  strike-fall:
    33: {ease: in, show: [eyes_shut], body: {move: [0, 6]}, leg: -38, off_leg: 38, head: {turn: 14, move: [0, -3]}, great_tree: 8}
    100: {show: [eyes_shut], body: {move: [0, 5]}, leg: -34, off_leg: 34, head: {turn: 12, move: [0, -3]}}
  stagger:
    0: {show: [eyes_shut], body: {move: [0, 1.5]}, head: 12, jaw: {move: [0, 2]}, leg: -8, off_leg: 8}
    50: {show: [eyes_shut], body: {move: [0, 1.5]}, head: -10, jaw: {move: [0, 2]}, leg: -8, off_leg: 8}
  ridden:
    0: {head: -10, hive_tree: 5, thorn_tree: -6, great_tree: 2}
    50: {head: 10, hive_tree: -4, thorn_tree: 5, heart: {scale: 112}}
  toppled:
    100: {ease: in, show: [eyes_shut], body: {move: [0, 5]}, leg: -34, off_leg: 34, head: {turn: 12, move: [0, -3]}}
  death:
    30: {ease: out, show: [eyes_shut], body: {move: [0, -6]}, belly: {move: [0, -5]}, head: {move: [0, -3], scale: 120},
         jaw: {move: [0, 6]}, leg: {scale: [96, 110]}, off_leg: {scale: [96, 110]}}
    65: {ease: in, drain: 20, show: [eyes_shut], body: {move: [0, 8], scale: [103, 94]}, leg: -44, off_leg: 44,
         head: {turn: 10, move: [0, -4]}, great_tree: 10, hive_tree: -18, thorn_tree: 18}
    100: {drain: 50, show: [eyes_shut], body: {move: [0, 7], scale: [102, 95]}, leg: -42, off_leg: 42, head: {turn: 22, move: [0, -4]},
          great_tree: 30, hive_tree: -55, thorn_tree: 60}
