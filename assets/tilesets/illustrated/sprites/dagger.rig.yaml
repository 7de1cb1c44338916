# yaml-language-server: $schema=../../../schemas/rig.json
grip: [11.8, 20.2]
