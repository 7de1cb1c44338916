# yaml-language-server: $schema=../../../schemas/rig.json
borrows: [rat_heap]
pieces:
  heap: {pivot: [32, 56]}
  off_tails: {parent: heap, pivot: [18, 34]}
  tails: {parent: heap, pivot: [46, 34]}
  king: {parent: heap, pivot: [32, 40]}
  sceptre: {parent: king, pivot: [46, 30]}
  head: {parent: king, pivot: [32, 24]}
  eyes_shut: {parent: head, hidden: true}
  crown: {parent: head, pivot: [32, 10], if_whole: crown}
  lump: {parent: head, if_broken: crown}
  off_rat: {parent: heap, pivot: [19, 35]}
  rat: {parent: heap, pivot: [45, 35]}
  knot: {parent: heap, pivot: [32, 50], if_whole: knot}
  loose_ends: {parent: heap, if_broken: knot}
  off_front_rat: {pivot: [18, 47], if_whole: knot}
  front_rat: {pivot: [46, 47], if_whole: knot}
  carcass: {hidden: true, grounded: true, pivot: [32, 58]}
clips:
  windup-shot:
    100: {king: {turn: -12, move: [0, -3]}, head: 8, sceptre: {turn: -55, move: [0, -8], scale: 130}, tails: 15, off_tails: 15}
  strike-shot:
    33: {ease: in, heap: {scale: [105, 93]}, king: 18, crown: {turn: 14, move: [0, -4]}, sceptre: {turn: 85, move: [4, 0], scale: 140}}
    62: {king: 12, sceptre: {turn: 78, scale: 125}}
  windup-throw: windup-shot
  strike-throw: strike-shot
