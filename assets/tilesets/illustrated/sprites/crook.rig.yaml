# yaml-language-server: $schema=../../../schemas/rig.json
grip: [9.5, 22.9]
