# yaml-language-server: $schema=../../../schemas/rig.json
pieces:
  body: {pivot: [16, 25]}
  arm: {parent: body, pivot: [24, 16]}
  axe: {parent: arm, pivot: [26, 21]}
  arc: {hidden: true}
clips:
  windup:
    100: {ease: out, body: -9, arm: {turn: -135, move: [3, -10], scale: 125}, axe: {turn: 88, scale: 108}}
  strike:
    33: {ease: in, show: [arc], all: {move: [5, 0]}, body: {turn: 14, scale: [104, 93]}, arm: {turn: -15, scale: 110}, axe: 88}
    62: {all: {move: [3, 0]}, body: 9, axe: 88}
