# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [ooze]
pieces:
  puddle: {hidden: true, grounded: true, pivot: [32, 55]}
  body: {pivot: [32, 59]}
  gullet: {parent: body, pivot: [32, 48], if_whole: gullet}
  burst_gullet: {parent: body, if_broken: gullet}
  mouth: {parent: body, pivot: [32, 34]}
  glob: {parent: body, pivot: [32, 35], hidden: true}
  eyes: {parent: body, pivot: [32, 22], if_whole: eyes}
  eyes_shut: {parent: body, hidden: true, if_whole: eyes}
  burst_eyes: {parent: body, if_broken: eyes}
  drops: {pivot: [32, 30]}
  west_keg: {parent: body, if_whole: west_keg}
  west_hole: {parent: body, if_broken: west_keg}
  east_keg: {parent: body, if_whole: east_keg}
  east_hole: {parent: body, if_broken: east_keg}
clips:
  windup-blast:
    50: {body: {scale: [114, 96]}, eyes: {scale: 125}, mouth: {scale: 50}}
    100: {body: {scale: [124, 118]}, eyes: {move: [0, -3], scale: 140}, mouth: {scale: 35}, gullet: {scale: 125}}
  strike-blast:
    33: {ease: in, show: [puddle], body: {scale: [150, 40]}, puddle: {scale: 170}, drops: {scale: 190}}
    100: {body: {scale: [118, 52]}, drops: {scale: 220, fade: 100}}
  windup-shot:
    100: {body: {turn: -9, scale: [96, 108]}, mouth: {scale: [150, 200]}, gullet: {scale: 70}}
  strike-shot:
    33: {ease: in, body: {turn: 13, scale: [110, 90]}, mouth: {move: [4, 0], scale: [60, 130]}, gullet: {scale: 130}}
