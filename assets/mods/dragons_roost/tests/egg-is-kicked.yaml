# yaml-language-server: $schema=../../../schemas/scenario.json
name: A kicked egg stuns its mother
map: |
  @......
  .......
spawn:
  - {kind: spider_egg, at: [1, 0]}
  - {kind: brood_spider, at: [5, 0]}
steps:
  - move e
  - expect: {props: 0, creatures: [{health: 16, intent: stunned}]}
