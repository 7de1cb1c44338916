# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [wheeled]
pivot: [48, 90]
cameo: {corner: [18, 0], size: 60}
pieces:
  wheel: {pivot: [48, 80], if_whole: wheel}
  broken_wheel: {if_broken: wheel}
  fork: {pivot: [48, 80]}
  body: {parent: fork, pivot: [48, 47]}
  cog: {parent: body}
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
