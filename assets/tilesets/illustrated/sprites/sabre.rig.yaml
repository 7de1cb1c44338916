# yaml-language-server: $schema=../../../schemas/rig.json
grip: [8.3, 23.7]
