# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [wheeled]
pivot: [48, 90]
cameo: {corner: [18, 0], size: 60}
pieces:
  wheel: {pivot: [48, 80], if_whole: wheel}
  broken_wheel: {if_broken: wheel}
  fork: {pivot: [48, 80]}
  body: {parent: fork, pivot: [48, 47]}
  cog: {parent: body, if_whole: pump}
  off_arm: {parent: body}
  off_fist: {parent: off_arm, pivot: [12, 48], if_whole: arms}
  off_spring: {parent: off_arm, if_broken: arms}
  arm: {parent: body}
  fist: {parent: arm, pivot: [84, 48], if_whole: arms}
  spring: {parent: arm, if_broken: arms}
  blur: {parent: body, hidden: true}
  head: {parent: body, pivot: [48, 28]}
  neck: {parent: head}
  eye: {parent: head, pivot: [48, 18.5], if_whole: eye}
  shutter: {parent: head, hidden: true}
  cracked_eye: {parent: head, if_broken: eye}
  flare: {parent: head, pivot: [48, 18.5], hidden: true}
  burst_pump: {parent: body, if_broken: pump}
clips:
  windup-throw:
    100: {body: {scale: [112, 96]}, cog: 270, arm: -25, off_arm: 25}
  strike-throw:
    33: {ease: in, body: {move: [0, -3], scale: [94, 108]}, head: {move: [0, -5]}, cog: -90, arm: 15, off_arm: -15}
  windup-breath: windup-throw
  strike-breath: strike-throw
  death:
    21: {show: [flare], fork: 5, cog: 360, head: {turn: -8, move: [0, -3]}, arm: -30, off_arm: -30}
    42: {ease: out, body: {move: [0, -3]}, cog: {turn: 500, move: [14, -26]}, head: {turn: -50, move: [-10, -26]},
         fist: {turn: 60, move: [12, -14]}, off_fist: {turn: -50, move: [-10, -12]}, wheel: {turn: 90, move: [6, 0]}, flare: {fade: 100}}
    75: {ease: in, drain: 30, hide: [eye, neck], fork: {move: [0, 3]}, body: {turn: 14, move: [0, 8]}, cog: {turn: 720, move: [20, 26]},
         head: {turn: -40, move: [-12, 3]}, fist: {turn: 60, move: [-2, 2]}, off_fist: {turn: -20, move: [4, 4]},
         wheel: {turn: 180, move: [20, 0]}, all: {move: [0, -6]}}
    87: {ease: out, drain: 40, hide: [eye, neck], fork: {move: [0, 3]}, body: {turn: 14, move: [0, 8]}, cog: {turn: 720, move: [20, 26]},
         head: {turn: -40, move: [-12, 3]}, fist: {turn: 60, move: [-2, 2]}, off_fist: {turn: -20, move: [4, 2]},
         wheel: {turn: 200, move: [22, 0]}, all: {move: [0, -6]}}
    100: {ease: in, drain: 55, hide: [eye, neck], fork: {move: [0, 3]}, body: {turn: 14, move: [0, 8]}, cog: {turn: 720, move: [20, 26]},
          head: {turn: -40, move: [-12, 3]}, fist: {turn: 60, move: [-2, 2]}, off_fist: {turn: -20, move: [4, 4]},
          wheel: {turn: 216, move: [24, -6]}, all: {move: [0, -6]}}
