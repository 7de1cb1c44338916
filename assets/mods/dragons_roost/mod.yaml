# yaml-language-server: $schema=../../schemas/mod.json
name: The Dragon's Roost
version: "1.0"
description: A dragon has been stealing cattle, and the drover wants them back. Adds a hero, and a kind of floor 5.
