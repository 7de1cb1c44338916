# yaml-language-server: $schema=../../../schemas/rig.json
pivot: [80, 150]
cameo: {corner: [46, -4], size: 68}
pieces:
  off_leg: {pivot: [58, 100]}
  leg: {pivot: [102, 100]}
  ankle_rune: {pivot: [80, 141], if_whole: ankle_rune}
  rune_shards: {if_broken: ankle_rune}
  body: {pivot: [80, 96]}
  hips: {parent: body}
  heart: {parent: body, pivot: [80, 79], if_broken: breastplate}
  breastplate: {parent: body, pivot: [80, 60], if_whole: breastplate}
  plate_shards: {parent: body, if_broken: breastplate}
  head: {parent: body, pivot: [80, 40]}
  throat: {parent: head, hidden: true}
  jaw: {parent: head}
  eyes: {parent: head, pivot: [80, 24]}
  glare: {parent: head, pivot: [80, 24], hidden: true}
  crown: {parent: head, pivot: [80, 8], if_whole: crown}
  crown_stub: {parent: head, if_broken: crown}
  off_shoulder: {parent: body, pivot: [40, 44]}
  off_arm: {parent: body, pivot: [27, 46]}
  off_stub: {parent: off_arm, if_broken: west_arm}
  off_forearm: {parent: off_arm, pivot: [19, 79], if_whole: west_arm}
  masonry: {parent: off_forearm, pivot: [18, 147], hidden: true}
  shoulder: {parent: body, pivot: [120, 44]}
  arm: {parent: body, pivot: [133, 46]}
  stub: {parent: arm, if_broken: east_arm}
  forearm: {parent: arm, pivot: [141, 79], if_whole: east_arm}
  off_flame: {parent: off_shoulder, pivot: [24, 28]}
  flame: {parent: shoulder, pivot: [136, 28]}
  ruin: {hidden: true, grounded: true, pivot: [80, 152]}
  dust: {hidden: true, grounded: true, pivot: [80, 152]}
clips:
  rest:
    25: {body: {move: [0, -0.5]}, heart: {scale: 115}, flame: {turn: 5, scale: [95, 120]}, off_flame: {turn: 4, scale: [104, 85]},
         forearm: 3, off_forearm: -3}
    50: {body: {move: [0, -1]}, jaw: {move: [0, 1]}, show: [throat], shoulder: -2, off_shoulder: 2, forearm: 6, off_forearm: -6}
    75: {body: {move: [0, -0.5]}, heart: {scale: 115}, flame: {turn: -4, scale: [104, 85]},
         off_flame: {turn: -5, scale: [95, 120]}, forearm: 3, off_forearm: -3}
  sleep:
    0: {hide: [eyes], body: {move: [0, 2]}, head: {move: [0, 5], scale: [100, 92]}, arm: 14, forearm: 72, off_arm: -14,
        off_forearm: -80, flame: {scale: [100, 30]}, off_flame: {scale: [100, 30]}}
    50: {hide: [eyes], body: {move: [0, 2]}, head: {move: [0, 5.5], scale: [100, 92]}, ankle_rune: {scale: 94}, arm: 14,
         forearm: 72, off_arm: -14, off_forearm: -80, flame: {scale: [100, 40]}, off_flame: {scale: [100, 40]}}
  walk:
    25: {all: -2.5, body: {move: [0, -1]}, leg: {turn: -5, move: [0, -7]}, ankle_rune: {turn: -16, move: [0, -3]}, arm: -4,
         forearm: 14, off_arm: 6}
    50: {ease: in, body: {move: [0, 2]}, head: {move: [0, 1]}}
    75: {all: 2.5, body: {move: [0, -1]}, off_leg: {turn: 5, move: [0, -7]}, ankle_rune: {turn: 16, move: [0, -3]}, arm: -6,
         off_arm: 4, off_forearm: -14}
  windup-stomp:
    100: {all: -8, body: -3, head: {turn: 12, move: [0, 2]}, leg: {turn: -52, move: [5, -7]},
          ankle_rune: {turn: -35, move: [2, -5]}, arm: -62, forearm: -50, shoulder: -10, off_arm: 22, off_forearm: -25}
  strike-stomp:
    33: {ease: in, show: [throat], body: {move: [0, 6], scale: [104, 94]}, head: {move: [0, 3]}, jaw: {move: [0, 3]},
         leg: {turn: -4, move: [3, 0]}, arm: -20, forearm: 35, off_arm: 20, off_forearm: -35, flame: {scale: [100, 150]},
         off_flame: {scale: [100, 150]}}
    62: {body: {move: [0, 2]}, leg: {move: [2, 0]}}
  windup-fist:
    100: {body: -9, head: 10, shoulder: -22, arm: {turn: -140, move: [0, -4]}, forearm: {turn: -62, scale: [120, 108]},
          off_arm: 8, off_forearm: -45, leg: -6}
  strike-fist:
    33: {ease: in, show: [throat], body: {turn: 15, move: [0, 6]}, head: {turn: -6, move: [0, 3]}, jaw: {move: [0, 3]},
         shoulder: 8, arm: 2, forearm: {turn: 4, scale: [138, 112]}, off_arm: 30, leg: {turn: -10, move: [2, 0]}, off_leg: 10}
    67: {body: {turn: 13, move: [0, 5]}, arm: 2, forearm: {turn: 4, scale: [125, 110]}, off_arm: 20,
         leg: {turn: -8, move: [2, 0]}, off_leg: 8}
  windup-throw:
    35: {show: [masonry], body: {turn: -12, move: [0, 4]}, head: -8, off_arm: 5}
    100: {show: [masonry], body: -3, head: 8, off_shoulder: 18, off_arm: 105, off_forearm: 92, arm: -22, forearm: 50}
  strike-throw:
    25: {ease: in, show: [masonry], body: 10, off_shoulder: 22, off_arm: 200, off_forearm: 30,
         masonry: {move: [0, 15], fade: 100}, arm: -15}
    55: {body: {turn: 10, move: [0, 3]}, off_arm: 300, off_forearm: 10, masonry: {fade: 100}, off_leg: 8}
    100: {off_arm: 360}
  windup-breath:
    100: {show: [throat], body: {scale: [107, 100]}, head: {move: [0, 2], scale: [110, 100]}, jaw: {move: [0, 5]},
          heart: {scale: 135}, shoulder: -10, off_shoulder: 10, flame: {scale: [130, 200]}, off_flame: {scale: [130, 200]},
          arm: -42, forearm: 85, off_arm: 42, off_forearm: -85}
  strike-breath:
    25: {ease: in, show: [throat], body: {move: [0, 4], scale: [100, 95]}, head: {move: [0, 9], scale: 138}, jaw: {move: [0, 7]},
         arm: -35, off_arm: 35, flame: {scale: [100, 50]}, off_flame: {scale: [100, 50]}}
    70: {show: [throat], body: {move: [0, 4], scale: [100, 95]}, head: {move: [0, 9], scale: 130}, jaw: {move: [0, 6]}, arm: -28,
         off_arm: 28, flame: {scale: [100, 40]}, off_flame: {scale: [100, 40]}}
  windup-charge:
    100: {body: {turn: 8, move: [0, 9], scale: [104, 88]}, head: {turn: -6, move: [0, 10], scale: [112, 120]}, arm: 20,
          forearm: 95, off_arm: 42, off_forearm: -70, leg: {turn: -10, move: [2, 0]}, off_leg: {turn: 28, move: [-3, -2]},
          flame: {turn: -35, scale: [100, 160]}, off_flame: {turn: -35, scale: [100, 160]}}
  strike-charge:
    17: {show: [throat], all: -4, body: {move: [0, 4]}, head: {move: [0, 9], scale: 118}, jaw: {move: [0, 3]}, arm: -30,
         forearm: 90, off_forearm: -110, leg: {move: [0, -10]}, flame: {scale: [100, 170]}, off_flame: {scale: [100, 170]}}
    33: {show: [throat], all: 5, body: {move: [0, 4]}, head: {move: [0, 9], scale: 118}, jaw: {move: [0, 3]}, forearm: 110,
         off_arm: 30, off_forearm: -90, off_leg: {move: [0, -10]}, flame: {scale: [100, 170]}, off_flame: {scale: [100, 170]}}
    62: {body: {move: [0, 4]}, arm: -18, off_arm: 18}
  windup-swat:
    100: {body: 3, head: -14, shoulder: -12, arm: -95, forearm: -112, off_shoulder: 4, off_arm: 20, off_forearm: -105}
  strike-swat:
    33: {ease: in, body: {move: [0, 2]}, head: {move: [0, 4]}, arm: -118, forearm: -158, off_arm: 5, off_forearm: -125}
    58: {head: {move: [0, 3]}, arm: -105, forearm: -140, off_arm: 8, off_forearm: -115}
  windup-shake:
    100: {body: {turn: -10, move: [0, 5]}, head: {turn: -16, move: [0, 6]}, shoulder: -18, off_shoulder: 18, arm: 22,
          forearm: 112, off_arm: -22, off_forearm: -112, leg: -6, off_leg: 6}
  strike-shake:
    17: {body: 12, head: 14, arm: -10, forearm: 40, off_arm: 40, off_forearm: 20}
    33: {body: -12, head: -14, arm: -40, forearm: -20, off_arm: 10, off_forearm: -40}
    50: {body: 9, head: 10, forearm: 25, off_arm: 30}
    67: {body: -6, head: -8, arm: -20, off_forearm: -15}
    83: {body: 2}
  windup-roll:
    100: {body: {move: [0, 10]}, head: {move: [0, 4]}, shoulder: -15, off_shoulder: 15, arm: -125, forearm: -15, off_arm: 125,
          off_forearm: 15, leg: {turn: -22, move: [2, 4], scale: [100, 88]}, off_leg: {turn: 22, move: [-2, 4], scale: [100, 88]}}
  strike-roll:
    33: {ease: in, body: {move: [0, 29], scale: [108, 70]}, head: {move: [0, 34], scale: [115, 160]}, arm: -22, forearm: 100,
         off_arm: 22, off_forearm: -100, leg: {turn: -85, move: [0, 25]}, off_leg: {turn: 85, move: [0, 25]}}
    62: {body: {move: [0, 22], scale: [104, 85]}, head: {move: [0, 14], scale: [105, 120]}, arm: -35, forearm: 55, off_arm: 35,
         off_forearm: -55, leg: {turn: -70, move: [0, 19]}, off_leg: {turn: 70, move: [0, 19]}}
  windup-fall:
    100: {show: [throat], all: {turn: -19, move: [6, -2]}, head: 16, jaw: {move: [0, 4]}, crown: {turn: -14, move: [-1, -2]},
          arm: -70, forearm: -35, off_arm: 60, off_forearm: 50, leg: 8, off_leg: 18}
  strike-fall:
    33: {ease: in, body: {turn: -10, move: [0, 27], scale: [104, 90]}, head: {turn: -10, move: [0, 10]}, arm: -50, forearm: 45,
         off_arm: 62, off_forearm: -50, leg: {turn: -80, move: [0, 24]}, off_leg: {turn: 80, move: [0, 24]}}
    100: {ease: out, body: {turn: -9, move: [0, 25]}, head: {turn: -18, move: [0, 7]}, crown: -10, eyes: {fade: 70}, shoulder: 10,
          off_shoulder: -8, arm: -18, forearm: 62, off_arm: 42, off_forearm: -85, leg: {turn: -76, move: [0, 23]},
          off_leg: {turn: 76, move: [0, 23]}, flame: {scale: [100, 50]}, off_flame: {scale: [100, 50]}}
  toppled:
    29: {show: [throat], all: -12, head: 12, jaw: {move: [0, 4]}, arm: -70, forearm: -35, off_arm: 60, off_forearm: 50}
    75: {ease: in, body: {turn: -10, move: [0, 27], scale: [104, 90]}, head: {turn: -10, move: [0, 10]}, arm: -50, forearm: 45,
         off_arm: 62, off_forearm: -50, leg: {turn: -80, move: [0, 24]}, off_leg: {turn: 80, move: [0, 24]},
         all: {move: [0, -11], scale: [100, 117]}, ground_shadow: {move: [0, -8]}}
    100: {ease: out, body: {turn: -9, move: [0, 25]}, head: {turn: -18, move: [0, 7]}, crown: -10, eyes: {fade: 70}, shoulder: 10,
          off_shoulder: -8, arm: -18, forearm: 62, off_arm: 42, off_forearm: -85, leg: {turn: -76, move: [0, 23]},
          off_leg: {turn: 76, move: [0, 23]}, flame: {scale: [100, 50]}, off_flame: {scale: [100, 50]},
          all: {move: [0, -11], scale: [100, 117]}, ground_shadow: {move: [0, -8]}}
  flinch:
    21: {ease: out, body: {turn: -2.5, move: [0, 1]}, head: {turn: -8, move: [0, -1]}, crown: {turn: -6, move: [0, -2]},
         eyes: {fade: 80}, arm: -8, off_arm: 8, shoulder: -5, off_shoulder: 5}
    62: {body: 1, head: 2}
  stagger:
    0: {body: {turn: -4, move: [0, 4]}, head: {turn: -14, move: [0, 6]}, crown: -8, eyes: {fade: 85}, shoulder: 9,
        off_shoulder: -9, arm: 10, off_arm: -2, leg: -4, off_leg: 4, flame: {scale: [100, 50]}, off_flame: {scale: [100, 50]}}
    50: {body: {turn: 4, move: [0, 4]}, head: {turn: 14, move: [0, 6]}, crown: 8, eyes: {fade: 30}, shoulder: 9, off_shoulder: -9,
         arm: 2, off_arm: -10, leg: -4, off_leg: 4, flame: {scale: [100, 65]}, off_flame: {scale: [100, 65]}}
  ridden:
    0: {body: -2, head: {turn: -14, move: [-1, 0]}, arm: -12, forearm: 35, off_arm: 28, off_forearm: -135}
    50: {body: 2, head: {turn: 14, move: [1, 0]}, arm: -28, forearm: 135, off_arm: 12, off_forearm: -35}
  # Its light bursts out, and with nothing to hold them the stones come down.
  death:
    17: {ease: out, show: [throat, glare], body: {move: [0, -2]}, head: {turn: -8, move: [0, -3]}, jaw: {move: [0, 5]},
         glare: {scale: 150}, arm: -65, forearm: -45, off_arm: 65, off_forearm: 45, flame: {scale: [100, 200]},
         off_flame: {scale: [100, 200]}}
    38: {show: [throat], body: {move: [0, -3]}, head: {turn: 6, move: [0, -9]}, jaw: {move: [0, 7]},
         crown: {turn: 20, move: [2, -8]}, glare: {fade: 100}, shoulder: {turn: -14, move: [5, -5]},
         off_shoulder: {turn: 14, move: [-5, -5]}, breastplate: {turn: -6, move: [0, 3]}, arm: {turn: -40, move: [5, 0]},
         forearm: {turn: 10, move: [0, 6]}, off_arm: {turn: 40, move: [-5, 0]}, off_forearm: {turn: -10, move: [0, 6]},
         flame: {scale: [100, 60]}, off_flame: {scale: [100, 60]}}
    71: {ease: in, drain: 25, hide: [eyes], body: {turn: 4, move: [0, 30], scale: [100, 85]}, head: {turn: -30, move: [-6, 36]},
         crown: {turn: 60, move: [22, 10]}, shoulder: {turn: 35, move: [0, 26]}, off_shoulder: {turn: -30, move: [0, 34]},
         breastplate: {turn: 25, move: [4, 22]}, arm: {turn: 20, move: [0, 30]}, forearm: 65, off_arm: {turn: -20, move: [0, 30]},
         off_forearm: -65, leg: {turn: -70, move: [0, 24]}, off_leg: {turn: 70, move: [0, 24]}, flame: {scale: [100, 1]},
         off_flame: {scale: [100, 1]}}
    75: {drain: 25, hide: [all], show: [ruin, dust], ruin: {scale: [100, 115]}, dust: {scale: [100, 150]}}
    100: {ease: out, drain: 40, hide: [all], show: [ruin, dust], dust: {scale: [130, 190], fade: 100}}
