# yaml-language-server: $schema=../../../schemas/rig.json
grip: [9.3, 24.8]
