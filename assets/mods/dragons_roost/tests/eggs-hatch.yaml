# yaml-language-server: $schema=../../../schemas/scenario.json
name: The brood spider lays an egg, which hatches
map: |
  @.__.....
  ..__.....
  ..__.....
spawn:
  - {kind: brood_spider, at: [5, 0]}
steps:
  - wait 2
  - expect: {props: [{kind: spider_egg}], creatures: 1}
  - wait 4
  - expect: {says: hatches, props: 0, creatures: [{kind: brood_spider}, {kind: spiderling}, {kind: spiderling}]}
