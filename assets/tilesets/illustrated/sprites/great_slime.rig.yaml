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
