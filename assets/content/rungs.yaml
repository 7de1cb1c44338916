# yaml-language-server: $schema=../schemas/content.json
# The ladder: each rung adds its rule to those before. docs/ladder.md lists the keys.
gives_way: true

rungs:
  short_fuses:
    number: 1
    description: Great beasts that rage begin after only 4 turns.
    rules:
      - {of: creatures, only: rage, never: chanter, changes: {rage: {after: 4}}}

  slim_pickings:
    number: 2
    description: A great beast leaves a choice of two relics, not three.
    offer: 2

  strange_breeds:
    number: 3
    description: Below the first floor, nearly every giant is a variant.
    rules:
      - {of: floors, changes: {variant_chance: 100}}

  quick_to_rise:
    number: 4
    description: A giant's openings are a turn shorter, though never gone, and the climber's hook costs 3 nerve.
    rules:
      - {of: creatures, only: parts, never: playable, changes: {recovers+: 1}}
      - {of: skills, only: hook, changes: {nerve: 3}}

  thin_draughts:
    number: 5
    description: A healing draught heals only 3.
    rules:
      - {of: items, only: healing_draught, changes: {use: {effect: {heal: 3}}}}

  all_enraged:
    number: 6
    description: Every giant that you can climb rages too, after 6 turns.
    rules:
      - of: creatures
        only: climbable
        never: rage
        changes:
          rage: {after: 6, every: 5, least: 1, most: 5, drops: [falling_rock, falling_stones]}

  eager_help:
    number: 7
    description: Foes that summon or cast do so every 4 turns.
    rules:
      - {of: creatures, only: spell, never: [hero, playable, mender], changes: {spell: {every: 4}}}

  loose_roof:
    number: 8
    description: In a rage, the roof falls every 3 turns.
    rules:
      - {of: creatures, only: [rage, climbable], changes: {rage: {every: 3}}}

  no_respite:
    number: 9
    description: Rage goes on while a giant is open or ridden.
    rules:
      - {of: creatures, only: [rage, climbable], changes: {rage: {relentless: true}}}

  cave_in:
    number: 10
    description: A rage starts with one more rockfall.
    rules:
      - {of: creatures, only: [rage, climbable], never: chanter, changes: {rage: {least+: 1}}}
