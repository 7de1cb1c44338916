# yaml-language-server: $schema=../../../schemas/rig.json
grip: [8.8, 23.7]
